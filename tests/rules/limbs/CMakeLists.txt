enfilade_tests(enfilade::limbs)
