if(NOT TARGET enfilade::study)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(ENFILADE_FUZZING)
    add_executable(enfilade_fuzz ${sources})
else()
    add_library(enfilade_fuzz OBJECT EXCLUDE_FROM_ALL ${sources}) # only so that it is linted
endif()
enfilade_compile_options(enfilade_fuzz)
target_include_directories(enfilade_fuzz PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(enfilade_fuzz PRIVATE enfilade::study nlohmann_json::nlohmann_json third_party_xxhash third_party_zstd)
set_target_properties(enfilade_fuzz PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
if(NOT ENFILADE_FUZZING)
    return()
endif()

# The fuzzers' own code is not under test. Drag tables are read by the command line, which this build otherwise lacks.
target_compile_options(enfilade_fuzz PRIVATE -fno-sanitize=all)
add_library(fuzzed_drag_file OBJECT "${PROJECT_SOURCE_DIR}/src/cli/range_drag_file.cpp")
enfilade_compile_options(fuzzed_drag_file)
target_compile_options(fuzzed_drag_file PRIVATE -fsanitize=fuzzer-no-link)
target_link_libraries(fuzzed_drag_file PRIVATE enfilade::ballistics)
target_link_libraries(enfilade_fuzz PRIVATE fuzzed_drag_file)
target_link_options(enfilade_fuzz PRIVATE -fsanitize=fuzzer)
enfilade_link_modules_first(enfilade_fuzz enfilade::study)

# Each fuzzer, with the number of inputs that it tries. See run.sh for the long runs.
foreach(pass content=60 save=200 recording=60 study=400 stimuli=1500 envelope=3000 profile=1500 csv=4000 trials=1000
             drag=2000 units=4000 wav=5000)
    string(REPLACE "=" ";" pass ${pass})
    list(POP_FRONT pass name runs)
    add_test(NAME Fuzz.${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/run.sh" $<TARGET_FILE:enfilade_fuzz> ${name} ${runs})
    set_tests_properties(Fuzz.${name} PROPERTIES LABELS fuzz TIMEOUT 1800)
endforeach()
