find_package(CLI11 REQUIRED)
enfilade_module(cli USES features PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

add_executable(enfilade_program main.cpp)
enfilade_compile_options(enfilade_program)
target_link_libraries(enfilade_program PRIVATE enfilade::cli)
set_target_properties(enfilade_program PROPERTIES OUTPUT_NAME enfilade)
