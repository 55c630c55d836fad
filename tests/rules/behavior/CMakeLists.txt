enfilade_tests(enfilade::behavior)
