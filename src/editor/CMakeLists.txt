# Its CMake files would link SDL2 too, which breaks SDL3.
enfilade_plain_library(third_party_imgui imgui.h imgui)
enfilade_module(editor USES shell
                PRIVATE third_party_imgui third_party_xxhash third_party_epoxy SDL3::SDL3 nlohmann_json::nlohmann_json)
# None of it is hot, and it builds far sooner so.
target_compile_options(enfilade_editor PRIVATE -O1)
