enfilade_tests(enfilade::weapons)
