enfilade_tests(enfilade::campaign)

if(TARGET test_campaign)
    enfilade_manual_example(README enfilade::campaign)
    add_test(NAME Manual.TheReadmesExampleGoesOnExactly COMMAND manual_README)
    set_tests_properties(Manual.TheReadmesExampleGoesOnExactly PROPERTIES LABELS campaign)
endif()
