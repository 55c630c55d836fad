enfilade_tests(enfilade::waypoints)

enfilade_manual_example(waypoints enfilade::waypoints)
add_test(NAME Manual.TheWaypointsExampleArrives COMMAND manual_waypoints)
set_tests_properties(Manual.TheWaypointsExampleArrives PROPERTIES LABELS waypoints)
