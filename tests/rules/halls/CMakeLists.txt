enfilade_tests(enfilade::halls)
