enfilade_tests(enfilade::turrets)

enfilade_manual_example(turrets enfilade::turrets)
add_test(NAME Manual.TheTurretsExampleFires COMMAND manual_turrets)
set_tests_properties(Manual.TheTurretsExampleFires PROPERTIES LABELS turrets)
