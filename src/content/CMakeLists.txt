find_package(assimp 6 REQUIRED)
enfilade_plain_library(third_party_jpeg turbojpeg.h turbojpeg)
enfilade_plain_library(third_party_png png.h png)
enfilade_plain_library(third_party_toml toml++/toml.h)
enfilade_module(content USES pose PRIVATE third_party_toml third_party_xxhash nlohmann_json::nlohmann_json
                                          assimp::assimp third_party_jpeg third_party_png)
if(ENFILADE_SANITIZED)
    # Nearly every test loads the shipped game, and most of that time goes to small calls that -O1 does not inline.
    target_compile_options(enfilade_content PRIVATE -O2)
endif()
