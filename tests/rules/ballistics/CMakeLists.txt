enfilade_tests(enfilade::ballistics)
if(TARGET nlohmann_json::nlohmann_json)
    target_link_libraries(test_ballistics PRIVATE nlohmann_json::nlohmann_json)
    target_compile_definitions(test_ballistics PRIVATE ENFILADE_READS_JSON)
endif()

enfilade_manual_example(ballistics enfilade::ballistics)
add_test(NAME Manual.TheHostExampleHitsItsTarget COMMAND manual_ballistics)
set_tests_properties(Manual.TheHostExampleHitsItsTarget PROPERTIES
                     LABELS ballistics PASS_REGULAR_EXPRESSION "^pierced at height 1.50 m with 15[0-9][0-9] J\n$")
