enfilade_module(limbs USES stats damage)
