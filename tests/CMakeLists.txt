find_package(GTest REQUIRED)
include(GoogleTest)
include(common_content.cmake)

# enfilade_link_modules_first(PROGRAM library...)
# The linker keeps the first copy of an inline function, and instrumented code inlines little. Were the tests first,
# the modules would run on their unoptimised copies of the standard library and glm.
function(enfilade_link_modules_first program)
    set(archives)
    foreach(library IN LISTS ARGN)
        if(library MATCHES "^enfilade::")
            get_target_property(reach ${library} ENFILADE_REACH)
            list(TRANSFORM reach REPLACE "^(.*/)?([^/]+)$" "$<TARGET_FILE:enfilade_\\2>")
            list(APPEND archives ${reach})
        endif()
    endforeach()
    target_link_options(${program} PRIVATE LINKER:--whole-archive ${archives} LINKER:--no-whole-archive)
endfunction()

# enfilade_tests(library...): the current folder's sources are one test program, labelled with the folder's name.
# They compile as one unit, because GoogleTest's headers cost more than most test files.
function(enfilade_tests)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
    set(program test_${name})
    if(TARGET ${program}) # a feature with the name of its rule
        set(program test_${name}_feature)
    endif()
    foreach(library IN LISTS ARGN)
        if(library MATCHES "^enfilade::" AND NOT TARGET ${library})
            return() # ENFILADE_BUILD leaves this floor out
        endif()
    endforeach()
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${program} ${sources})
    add_dependencies(${program} common_content)
    enfilade_compile_options(${program})
    target_compile_options(${program} PRIVATE -O0)
    target_include_directories(${program} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(${program} PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
    set_target_properties(${program} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    if(ENFILADE_SANITIZED)
        enfilade_link_modules_first(${program} ${ARGN})
    endif()
    gtest_discover_tests(${program} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                         PROPERTIES LABELS ${name} TIMEOUT 1800)
endfunction()

# enfilade_manual_example(PAGE library): builds the C++ example of docs/PAGE.md, as it is printed there, as manual_PAGE.
function(enfilade_manual_example page library)
    find_file(manual ${page}.md PATHS "${PROJECT_SOURCE_DIR}/docs" "${PROJECT_SOURCE_DIR}" NO_DEFAULT_PATH NO_CACHE REQUIRED)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${manual}")
    file(READ "${manual}" text)
    string(REGEX MATCH "```cpp\n([^`]*)```" example "${text}")
    set(example "${CMAKE_MATCH_1}")
    file(CONFIGURE OUTPUT manual_${page}.cpp CONTENT "@example@" @ONLY)
    add_executable(manual_${page} "${CMAKE_CURRENT_BINARY_DIR}/manual_${page}.cpp")
    enfilade_compile_options(manual_${page})
    target_link_libraries(manual_${page} PRIVATE ${library})
endfunction()

enfilade_add_folders(* rules/* features/* editor/*)

add_test(NAME SetUp.SaysWhatIsMissingAndInstallsOnlyOnce COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/setup_test.sh")
set_tests_properties(SetUp.SaysWhatIsMissingAndInstallsOnlyOnce PROPERTIES LABELS setup)

get_property(modules GLOBAL PROPERTY ENFILADE_MODULES)
foreach(module IN LISTS modules)
    get_target_property(reach enfilade_${module} ENFILADE_REACH)
    add_test(NAME "Floors.${module}_includes_only_what_it_declares"
             COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DREACH=${reach}"
                     -P "${CMAKE_CURRENT_SOURCE_DIR}/floors.cmake")
    set_tests_properties("Floors.${module}_includes_only_what_it_declares" PROPERTIES LABELS floors)
endforeach()
