# Recast and Detour, from where ./run unpacks them, or else as installed. They come with no CMake files.

# enfilade_recast_library(TARGET library...)
function(enfilade_recast_library target)
    set(unpacked "${PROJECT_SOURCE_DIR}/.deps/recast")
    find_path(RECAST_INCLUDE Recast.h HINTS "${unpacked}/include" PATH_SUFFIXES recastnavigation)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    foreach(name IN LISTS ARGN)
        find_library(RECAST_${name}_LIBRARY ${name} HINTS "${unpacked}/lib" PATHS /usr/lib/x86_64-linux-gnu /usr/lib64)
        if(NOT RECAST_INCLUDE OR NOT RECAST_${name}_LIBRARY)
            message(FATAL_ERROR "Recast and Detour were not found. Install librecast-dev (Debian, Ubuntu) or "
                                "recastnavigation (recastnavigation-devel on Fedora), and start again.")
        endif()
        # Linked from a copy: the system's library folder on the run path would hide the compiler's newer C++ runtime.
        file(COPY "${RECAST_${name}_LIBRARY}" DESTINATION "${PROJECT_BINARY_DIR}/recast" FOLLOW_SYMLINK_CHAIN)
        cmake_path(GET RECAST_${name}_LIBRARY FILENAME file)
        target_link_libraries(${target} INTERFACE "${PROJECT_BINARY_DIR}/recast/${file}")
    endforeach()
    target_include_directories(${target} INTERFACE "${RECAST_INCLUDE}")
endfunction()

enfilade_recast_library(third_party_recast Recast Detour)
