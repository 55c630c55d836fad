enfilade_tests(enfilade::damage)
