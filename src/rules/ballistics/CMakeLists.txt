enfilade_module(ballistics USES core)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Neither changes a result. Without them, square roots and comparisons keep loops from becoming vector instructions.
    target_compile_options(enfilade_ballistics PRIVATE -fno-math-errno -fno-trapping-math)
endif()
