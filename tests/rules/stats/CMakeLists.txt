enfilade_tests(enfilade::stats)
