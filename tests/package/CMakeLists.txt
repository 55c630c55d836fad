# Enfilade as a stranger gets it: each test works in a temporary folder, with the system's own compiler and CMake.
if(NOT ENFILADE_PACKAGING)
    return()
endif()

function(enfilade_package_test name script)
    add_test(NAME ${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${script}" "${PROJECT_BINARY_DIR}" "${CMAKE_COMMAND}")
    set_tests_properties(${name} PROPERTIES LABELS package SKIP_RETURN_CODE 77 TIMEOUT 1800 COST 30)
endfunction()

enfilade_package_test(Example.TheRulesBuildAloneInAHost rules_test.sh)
enfilade_package_test(Example.AFeatureOnAnInstalledPrefixIsCheckedSavedAndPackaged feature_test.sh)
enfilade_package_test(Archive.PlaysAnywhereAndCanBeBuiltOn archive_test.sh)

# Never built here. It gives lint their compile commands.
add_library(linted_examples OBJECT EXCLUDE_FROM_ALL
            ../../examples/feature/batteries.cpp ../../examples/rules/shot.cpp ../../examples/rules/turret.cpp)
enfilade_compile_options(linted_examples)
target_link_libraries(linted_examples PRIVATE enfilade::cli)
