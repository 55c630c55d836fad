enfilade_tests(enfilade::inventory)
