# The program finds its content and fonts at ../share/enfilade from where it stands, in a build as in a package.
set(share "${PROJECT_BINARY_DIR}/share/enfilade")
file(MAKE_DIRECTORY "${share}")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/content" "${share}/content" SYMBOLIC)
if(ENFILADE_BUILD STREQUAL "everything")
    find_path(ENFILADE_FONTS DejaVuSans.ttf PATH_SUFFIXES fonts share/fonts/truetype/dejavu REQUIRED)
    file(CREATE_LINK "${ENFILADE_FONTS}" "${share}/fonts" SYMBOLIC)
endif()
