enfilade_tests(enfilade::ambience)
