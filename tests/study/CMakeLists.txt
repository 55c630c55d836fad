enfilade_tests(enfilade::study nlohmann_json::nlohmann_json)
