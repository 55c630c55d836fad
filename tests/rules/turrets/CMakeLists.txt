enfilade_tests(enfilade::turrets)
