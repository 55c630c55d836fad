enfilade_tests(enfilade::cli SDL3::SDL3 nlohmann_json::nlohmann_json)
if(TARGET test_cli)
    add_dependencies(test_cli enfilade_program)
endif()
