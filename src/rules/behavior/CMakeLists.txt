enfilade_module(behavior USES core)
