find_package(Jolt REQUIRED)
# The package's target asks for debug features that its library was built without.
get_target_property(defines Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
string(GENEX_STRIP "${defines}" defines)
set_target_properties(Jolt::Jolt PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${defines};JPH_NO_DEBUG")

enfilade_module(physics USES core PRIVATE Jolt::Jolt third_party_xxhash)
# Jolt has no type information for the classes that we derive from.
target_compile_options(enfilade_physics PRIVATE -fno-rtti)
