enfilade_tests(enfilade::editor nlohmann_json::nlohmann_json)
