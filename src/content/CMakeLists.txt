enfilade_plain_library(third_party_toml toml++/toml.h)
enfilade_module(content USES core PRIVATE third_party_toml third_party_xxhash nlohmann_json::nlohmann_json)
