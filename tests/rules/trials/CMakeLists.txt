enfilade_tests(enfilade::trials)
