file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(enfilade_bench ${sources})
enfilade_compile_options(enfilade_bench)
set_target_properties(enfilade_bench PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# The baseline of the crowd.
enfilade_recast_library(third_party_detour_crowd DetourCrowd)
target_link_libraries(enfilade_bench PRIVATE enfilade::campaign nlohmann_json::nlohmann_json third_party_detour_crowd
                                             third_party_recast)
# For the scenes that tests are made from.
target_include_directories(enfilade_bench PRIVATE "${PROJECT_SOURCE_DIR}/tests")

# The battle is a shipped level, which is read once more as text to make ten of it.
target_link_libraries(enfilade_bench PRIVATE third_party_toml)
# For drawing.
target_link_libraries(enfilade_bench PRIVATE enfilade::shell third_party_epoxy)
