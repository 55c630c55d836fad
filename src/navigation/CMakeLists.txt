include("${PROJECT_SOURCE_DIR}/cmake/recast.cmake")
enfilade_module(navigation USES core PRIVATE third_party_recast third_party_xxhash)
