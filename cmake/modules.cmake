# One folder of src/ is one library.

if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize")
    set(ENFILADE_SANITIZED ON)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        set(ENFILADE_FUZZING ON)
    endif()
endif()

function(enfilade_add_folders)
    set(files)
    foreach(pattern IN LISTS ARGN)
        file(GLOB found CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${pattern}/CMakeLists.txt")
        list(APPEND files ${found})
    endforeach()
    list(REMOVE_DUPLICATES files)
    foreach(file IN LISTS files)
        cmake_path(GET file PARENT_PATH folder)
        add_subdirectory("${folder}")
    endforeach()
endfunction()

function(enfilade_compile_options target)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src")
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                                                 -Wno-missing-field-initializers)
        # Fused multiply-adds round differently, so hashes would depend on the target processor.
        target_compile_options(${target} PRIVATE -ffp-contract=off)
    endif()
endfunction()

# Each folder's sources compile as one unit, because the headers and descriptions that they share cost more than they do.
# Clang's analyzer follows included sources only in a unit that has "UnifiedSource" in its name.
function(enfilade_unify target)
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME name)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP UnifiedSource_${name})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# enfilade_module(NAME [USES module...] [PRIVATE library...])
# Builds every source under the current folder as enfilade::NAME. USES declares the modules that it may include;
# the `floors` test holds the source to that.
function(enfilade_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(enfilade_${name} STATIC ${sources})
    add_library(enfilade::${name} ALIAS enfilade_${name})
    enfilade_compile_options(enfilade_${name})
    enfilade_unify(enfilade_${name} ${sources})
    if(ENFILADE_FUZZING) # the least that libFuzzer can steer by, so that the tests can share this build
        target_compile_options(enfilade_${name} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
    endif()
    target_compile_features(enfilade_${name} PUBLIC cxx_std_20)
    target_include_directories(enfilade_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")

    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}/src" "${CMAKE_CURRENT_SOURCE_DIR}")
    set(reach ${folder})
    foreach(used IN LISTS arg_USES)
        # Naming a module that is not yet defined fails here, which rules out circles.
        get_target_property(used_reach enfilade_${used} ENFILADE_REACH)
        list(APPEND reach ${used_reach})
        target_link_libraries(enfilade_${name} PUBLIC enfilade::${used})
    endforeach()
    list(REMOVE_DUPLICATES reach)
    set_target_properties(enfilade_${name} PROPERTIES ENFILADE_REACH "${reach}")
    set_property(GLOBAL APPEND PROPERTY ENFILADE_MODULES ${name})

    # An installed prefix has its own copies of these.
    foreach(library IN LISTS arg_PRIVATE)
        target_link_libraries(enfilade_${name} PRIVATE "$<BUILD_INTERFACE:${library}>")
    endforeach()
    set_property(GLOBAL APPEND PROPERTY ENFILADE_THIRD_PARTIES ${arg_PRIVATE})
    if(NOT enfilade_IS_TOP_LEVEL)
        set_target_properties(enfilade_${name} PROPERTIES EXCLUDE_FROM_ALL ON) # a host builds only what it links
    endif()
endfunction()
