enfilade_tests(enfilade::vitals)

enfilade_manual_example(ring enfilade::vitals)
add_test(NAME Manual.TheRingsExampleBlinks COMMAND manual_ring)
set_tests_properties(Manual.TheRingsExampleBlinks PROPERTIES LABELS vitals)
