enfilade_tests(enfilade::shell SDL3::SDL3)
