enfilade_tests(enfilade::crowd)
