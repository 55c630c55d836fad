find_package(SDL3 REQUIRED GLOBAL)
enfilade_module(shell USES render audio campaign study PRIVATE SDL3::SDL3 nlohmann_json::nlohmann_json)
