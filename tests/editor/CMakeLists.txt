enfilade_tests(enfilade::cli SDL3::SDL3 third_party_imgui nlohmann_json::nlohmann_json)
