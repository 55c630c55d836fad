enfilade_tests(enfilade::triggers)
