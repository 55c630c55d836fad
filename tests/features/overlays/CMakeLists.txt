enfilade_tests(enfilade::features)
