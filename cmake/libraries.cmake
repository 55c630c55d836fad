# Third-party libraries that more than one module uses. A library that one module hides is found by that module.
find_package(nlohmann_json 3.11 REQUIRED)

# enfilade_plain_library(TARGET HEADER [LIBRARY]): for packages without usable CMake files.
function(enfilade_plain_library target header)
    find_path(${target}_INCLUDE "${header}" REQUIRED)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE "${${target}_INCLUDE}")
    if(ARGC GREATER 2)
        find_library(${target}_LIBRARY "${ARGV2}" REQUIRED)
        target_link_libraries(${target} INTERFACE "${${target}_LIBRARY}")
    endif()
endfunction()

enfilade_plain_library(third_party_xxhash xxhash.h xxhash)
