enfilade_tests(enfilade::vitals)
