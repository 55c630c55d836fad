enfilade_module(ambience USES core)
