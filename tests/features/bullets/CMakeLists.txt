enfilade_tests(enfilade::features nlohmann_json::nlohmann_json)
