# Run after PROGRAM is linked: copies the shared libraries that it needs into FOLDER, fit to be moved to another machine.
# Both kinds of package take theirs from there. LINKED lists what else has gone into the program.
cmake_minimum_required(VERSION 3.25...4.3)
include("${CMAKE_CURRENT_LIST_DIR}/licenses.cmake")

# Dear ImGui comes with back ends for GLFW, SDL2, Vulkan and OpenGL 2, which we never call. They would drag in those
# libraries, and keep the program from starting where there is no OpenGL, so their imports are pointed at abort().
set(back_ends "^lib(GL|glfw|SDL2-2\\.0|vulkan)\\.so")
function(cut_back_ends library)
    execute_process(COMMAND "${NM}" -D --undefined-only --just-symbols "${library}" OUTPUT_VARIABLE imports
                    COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\n" ";" imports "${imports}")
    list(FILTER imports INCLUDE REGEX "^(gl[A-Z]|glfw|SDL_|vk[A-Z])")
    list(TRANSFORM imports APPEND " abort\n")
    file(WRITE "${library}.renames" ${imports})
    execute_process(COMMAND "${PATCHELF}" --print-needed "${library}" OUTPUT_VARIABLE needed COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\n" ";" needed "${needed}")
    list(FILTER needed INCLUDE REGEX "${back_ends}")
    list(TRANSFORM needed PREPEND "--remove-needed;")
    execute_process(COMMAND "${PATCHELF}" ${needed} --rename-dynamic-symbols "${library}.renames" "${library}"
                    COMMAND_ERROR_IS_FATAL ANY)
    file(REMOVE "${library}.renames")
endfunction()

# glibc is the system's. So are the libraries for display, sound and input: SDL and OpenAL open those as they run.
set(glibc "^(ld-linux.*|lib(c|m|dl|pthread|rt))\\.so")
set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM linux+elf)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${PROGRAM}" RESOLVED_DEPENDENCIES_VAR libraries
     PRE_EXCLUDE_REGEXES "${glibc}" "${back_ends}")

foreach(work IN LISTS LINKED)
    enfilade_require_licence("${work}")
endforeach()

file(MAKE_DIRECTORY "${FOLDER}")
file(GLOB stale "${FOLDER}/*")
foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    cmake_path(GET library STEM work)
    enfilade_require_licence("${work}")
    set(copy "${FOLDER}/${name}")
    list(REMOVE_ITEM stale "${copy}")
    if("${library}" IS_NEWER_THAN "${copy}" OR "${CMAKE_CURRENT_LIST_FILE}" IS_NEWER_THAN "${copy}")
        execute_process(COMMAND "${STRIP}" --strip-unneeded -o "${copy}.part" "${library}" COMMAND_ERROR_IS_FATAL ANY)
        execute_process(COMMAND "${PATCHELF}" --set-rpath "$ORIGIN" "${copy}.part" COMMAND_ERROR_IS_FATAL ANY)
        if(work STREQUAL "libimgui")
            cut_back_ends("${copy}.part")
        endif()
        file(RENAME "${copy}.part" "${copy}")
    endif()
endforeach()
if(stale)
    file(REMOVE ${stale})
endif()
