enfilade_tests(enfilade::shell)
