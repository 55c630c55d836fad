find_package(SDL3 REQUIRED GLOBAL)
enfilade_module(shell USES render audio campaign PRIVATE SDL3::SDL3)
