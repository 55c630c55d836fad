# enfilade_link_shipped_files(FOLDER): lets programs in FOLDER/bin find the shipped content, the fonts and the template
# of a new game, which they look for at ../share/enfilade, in a build as in a package.
function(enfilade_link_shipped_files folder)
    file(MAKE_DIRECTORY "${folder}/share/enfilade")
    file(CREATE_LINK "${enfilade_SOURCE_DIR}/content" "${folder}/share/enfilade/content" SYMBOLIC)
    file(CREATE_LINK "${enfilade_SOURCE_DIR}/template" "${folder}/share/enfilade/template" SYMBOLIC)
    if(ENFILADE_BUILD STREQUAL "everything")
        find_path(ENFILADE_FONTS DejaVuSans.ttf PATH_SUFFIXES fonts share/fonts/truetype/dejavu REQUIRED)
        file(CREATE_LINK "${ENFILADE_FONTS}" "${folder}/share/enfilade/fonts" SYMBOLIC)
    endif()
endfunction()

enfilade_link_shipped_files("${PROJECT_BINARY_DIR}")
