enfilade_tests(enfilade::factions)
