enfilade_tests(enfilade::targeting)
