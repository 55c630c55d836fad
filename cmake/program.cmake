# enfilade_add_program(NAME source...): a program that calls enfilade::run, built into bin/ of the current build folder.
# It looks for the shipped files at ../share/enfilade, and `package` for libraries at ../lib/enfilade, so links are put there.
function(enfilade_add_program name)
    if(NOT TARGET enfilade::cli)
        message(FATAL_ERROR "enfilade_add_program needs all of Enfilade: set ENFILADE_BUILD to everything")
    endif()
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE enfilade::cli)
    # As an expression, it gets no further folder for each configuration.
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}/bin>")
    # `package` writes this over the run path, and so needs the room for it.
    set_property(TARGET ${name} APPEND PROPERTY BUILD_RPATH "$ORIGIN/../lib/enfilade")

    get_property(home GLOBAL PROPERTY ENFILADE_HOME)
    foreach(folder IN ITEMS share lib)
        set(link "${CMAKE_CURRENT_BINARY_DIR}/${folder}/enfilade")
        if(IS_SYMLINK "${link}" OR NOT EXISTS "${link}")
            file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/${folder}")
            file(CREATE_LINK "${home}/${folder}/enfilade" "${link}" SYMBOLIC)
        endif()
    endforeach()
endfunction()
