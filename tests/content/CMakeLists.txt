enfilade_tests(enfilade::content nlohmann_json::nlohmann_json third_party_png)
