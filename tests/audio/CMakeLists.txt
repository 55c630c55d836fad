enfilade_tests(enfilade::audio)
