cmake_minimum_required(VERSION 3.25)
project(enfilade VERSION 1.0.0 LANGUAGES CXX)

# A project that pulls Enfilade in gets the rules alone, which need only glm, unless it asks for more.
if(PROJECT_IS_TOP_LEVEL)
    set(ENFILADE_BUILD "everything" CACHE STRING "How many floors to build: rules, simulation or everything")
else()
    set(ENFILADE_BUILD "rules" CACHE STRING "How many floors to build: rules, simulation or everything")
endif()
option(ENFILADE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
if(NOT ENFILADE_BUILD MATCHES "^(rules|simulation|everything)$")
    message(FATAL_ERROR "ENFILADE_BUILD is \"${ENFILADE_BUILD}\"; it must be rules, simulation or everything")
endif()

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_UNITY_BUILD_RELOCATABLE ON) # so that checkouts can share a compiler cache
# The linker lists what it read without escaping spaces, so in such a path every build would link again.
set(CMAKE_LINK_DEPENDS_USE_LINKER OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
include(cmake/modules.cmake)
include(cmake/program.cmake)
include(CMakeDependentOption)
cmake_dependent_option(ENFILADE_PACKAGING "Gather what packages carry, and let the build be installed" ON
                       [[ENFILADE_BUILD STREQUAL "everything";NOT ENFILADE_SANITIZED]] OFF)

enfilade_add_folders(src/core src/rules/stats src/rules/damage src/rules/weapons src/rules/*) # what others use comes first
if(NOT ENFILADE_BUILD STREQUAL "rules")
    include(cmake/libraries.cmake)
    include(cmake/shipped_files.cmake)
    enfilade_add_folders(src/physics src/navigation src/content src/world src/features src/campaign src/study)
endif()
if(ENFILADE_BUILD STREQUAL "everything")
    enfilade_add_folders(src/render src/audio src/shell src/editor src/cli)
endif()
if(ENFILADE_PACKAGING AND PROJECT_IS_TOP_LEVEL)
    include(cmake/install.cmake)
endif()

if(ENFILADE_TESTS)
    enable_testing()
    add_subdirectory(tests)
    if(ENFILADE_BUILD STREQUAL "everything")
        add_subdirectory(bench)
    endif()
endif()
