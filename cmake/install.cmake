# What `cmake --install` puts into a prefix: see docs/packaging.md. The folders are fixed, because the program finds
# its files from where it stands.
include(CMakePackageConfigHelpers)

install(CODE "set(ENFILADE_LICENSES [[${ENFILADE_LICENSES}]])")
install(SCRIPT cmake/licenses.cmake) # fails if a text is missing

get_property(modules GLOBAL PROPERTY ENFILADE_MODULES)
foreach(module IN LISTS modules)
    set_target_properties(enfilade_${module} PROPERTIES EXPORT_NAME ${module})
    install(TARGETS enfilade_${module} EXPORT enfilade ARCHIVE DESTINATION lib
            INCLUDES DESTINATION include include/enfilade/third_party)
endforeach()
install(DIRECTORY include/enfilade DESTINATION include)
find_path(ENFILADE_GLM glm/glm.hpp REQUIRED)
install(DIRECTORY "${ENFILADE_GLM}/glm" DESTINATION include/enfilade/third_party)

# The compiler adds its own folder to the run path, which CMake would leave there.
install(PROGRAMS "$<TARGET_FILE:enfilade_program>" DESTINATION bin)
install(CODE "execute_process(COMMAND [[${ENFILADE_PATCHELF}]] --set-rpath [[$ORIGIN/../lib/enfilade]]
                              \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/bin/enfilade\" COMMAND_ERROR_IS_FATAL ANY)")
install(DIRECTORY "${PROJECT_BINARY_DIR}/lib/enfilade" DESTINATION lib)

file(GLOB links "${PROJECT_BINARY_DIR}/share/enfilade/*")
foreach(link IN LISTS links)
    file(REAL_PATH "${link}" real)
    cmake_path(GET link FILENAME name)
    if(IS_DIRECTORY "${real}")
        install(DIRECTORY "${real}/" DESTINATION "share/enfilade/${name}" PATTERN ".*" EXCLUDE)
    else()
        install(FILES "${real}" DESTINATION share/enfilade RENAME "${name}")
    endif()
endforeach()
install(FILES README.md CONTRIBUTING.md LICENSE DESTINATION share/doc/enfilade)
install(DIRECTORY docs examples DESTINATION share/doc/enfilade PATTERN build EXCLUDE)

install(EXPORT enfilade FILE enfilade-targets.cmake NAMESPACE enfilade:: DESTINATION lib/cmake/enfilade)
write_basic_package_version_file(enfilade-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/program.cmake "${PROJECT_BINARY_DIR}/enfilade-config-version.cmake" DESTINATION lib/cmake/enfilade)
# Which libraries are carried is known only once the program is linked.
install(CODE "set(build [[${PROJECT_BINARY_DIR}]])
              file(GLOB carried_libraries RELATIVE \"\${build}/lib/enfilade\" \"\${build}/lib/enfilade/*\")
              configure_file([[${PROJECT_SOURCE_DIR}/cmake/enfilade-config.cmake.in]] \"\${build}/enfilade-config.cmake\" @ONLY)")
install(FILES "${PROJECT_BINARY_DIR}/enfilade-config.cmake" DESTINATION lib/cmake/enfilade)
