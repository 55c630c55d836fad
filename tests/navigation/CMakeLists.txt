enfilade_tests(enfilade::navigation)
