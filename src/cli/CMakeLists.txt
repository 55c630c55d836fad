find_package(CLI11 REQUIRED)
find_package(indicators REQUIRED)
enfilade_plain_library(third_party_zlib zlib.h z)
enfilade_module(cli USES editor PRIVATE CLI11::CLI11 indicators::indicators nlohmann_json::nlohmann_json third_party_zlib)

add_executable(enfilade_program main.cpp)
enfilade_compile_options(enfilade_program)
target_link_libraries(enfilade_program PRIVATE enfilade::cli)
set_target_properties(enfilade_program PROPERTIES OUTPUT_NAME enfilade)

if(ENFILADE_PACKAGING)
    find_program(ENFILADE_PATCHELF patchelf REQUIRED)
    get_property(linked GLOBAL PROPERTY ENFILADE_THIRD_PARTIES)
    list(REMOVE_ITEM linked Threads::Threads)
    list(JOIN linked "$<SEMICOLON>" linked)
    set(carry "${PROJECT_SOURCE_DIR}/cmake/carry.cmake")
    set_property(TARGET enfilade_program PROPERTY LINK_DEPENDS "${carry}" "${PROJECT_SOURCE_DIR}/cmake/licenses.cmake")
    add_custom_command(TARGET enfilade_program POST_BUILD VERBATIM
                       COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:enfilade_program>"
                               "-DFOLDER=${PROJECT_BINARY_DIR}/lib/enfilade" "-DLINKED=${linked}$<SEMICOLON>glm$<SEMICOLON>fonts"
                               "-DPATCHELF=${ENFILADE_PATCHELF}" "-DSTRIP=${CMAKE_STRIP}" "-DNM=${CMAKE_NM}"
                               "-DCMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND=${CMAKE_OBJDUMP}" -P "${carry}")
endif()
