find_package(Threads REQUIRED)
enfilade_plain_library(third_party_zstd zstd.h zstd)
enfilade_module(world USES content physics PRIVATE Threads::Threads third_party_zstd third_party_xxhash)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64" AND CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(enfilade_world PRIVATE -mpopcnt) # for every lookup; any processor that runs Jolt has it
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(enfilade_world INTERFACE -ffp-contract=off) # a user's systems are part of the hash too
endif()
