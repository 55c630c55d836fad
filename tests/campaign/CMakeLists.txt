enfilade_tests(enfilade::campaign)
