enfilade_tests(enfilade::tablet)
