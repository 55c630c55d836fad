enfilade_tests(enfilade::ballistics)
if(TARGET nlohmann_json::nlohmann_json)
    target_link_libraries(test_ballistics PRIVATE nlohmann_json::nlohmann_json)
    target_compile_definitions(test_ballistics PRIVATE ENFILADE_READS_JSON)
endif()

# The manual's example is built and run as it is printed there.
set(manual "${PROJECT_SOURCE_DIR}/docs/ballistics.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${manual}")
file(READ "${manual}" text)
string(REGEX MATCH "```cpp\n([^`]*)```" example "${text}")
set(example "${CMAKE_MATCH_1}")
file(CONFIGURE OUTPUT host_example.cpp CONTENT "@example@" @ONLY)
add_executable(ballistics_host_example "${CMAKE_CURRENT_BINARY_DIR}/host_example.cpp")
enfilade_compile_options(ballistics_host_example)
target_link_libraries(ballistics_host_example PRIVATE enfilade::ballistics)
add_test(NAME Manual.TheHostExampleHitsItsTarget COMMAND ballistics_host_example)
set_tests_properties(Manual.TheHostExampleHitsItsTarget PROPERTIES
                     LABELS ballistics PASS_REGULAR_EXPRESSION "^pierced at height 1.50 m with 15[0-9][0-9] J\n$")
