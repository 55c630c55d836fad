find_package(Taskflow REQUIRED)
enfilade_plain_library(third_party_zstd zstd.h zstd)
enfilade_module(world USES content physics PRIVATE Taskflow::Taskflow third_party_zstd third_party_xxhash)
target_compile_definitions(enfilade_world PRIVATE ENFILADE_VERSION="${PROJECT_VERSION}")
