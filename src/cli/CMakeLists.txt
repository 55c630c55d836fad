find_package(CLI11 REQUIRED)
find_package(indicators REQUIRED)
enfilade_module(cli USES editor PRIVATE CLI11::CLI11 indicators::indicators nlohmann_json::nlohmann_json)

add_executable(enfilade_program main.cpp)
enfilade_compile_options(enfilade_program)
target_link_libraries(enfilade_program PRIVATE enfilade::cli)
set_target_properties(enfilade_program PROPERTIES OUTPUT_NAME enfilade)
