enfilade_tests(enfilade::pose)
