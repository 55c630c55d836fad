# `Base::common`: copies of the shipped game's files, but for those in a top folder that holds a level.
block()
    set(shipped "${PROJECT_SOURCE_DIR}/content")
    set(common "${CMAKE_CURRENT_BINARY_DIR}/common_content")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${shipped}" "${shipped}/*.toml")
    set(levels ${files})
    list(FILTER levels INCLUDE REGEX "/level\\.toml$")
    list(TRANSFORM levels REPLACE "/.*" "")
    list(JOIN levels "|" levels)
    list(FILTER files EXCLUDE REGEX "^(${levels})/")

    file(REMOVE_RECURSE "${common}")
    # A link that leads out of a game's folder is refused.
    foreach(file IN LISTS files)
        add_custom_command(OUTPUT "${common}/${file}" DEPENDS "${shipped}/${file}" COMMENT ""
                           COMMAND "${CMAKE_COMMAND}" -E copy "${shipped}/${file}" "${common}/${file}")
    endforeach()
    list(TRANSFORM files PREPEND "${common}/")
    add_custom_target(common_content DEPENDS ${files})
endblock()
