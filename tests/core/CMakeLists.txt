enfilade_tests(enfilade::core)
