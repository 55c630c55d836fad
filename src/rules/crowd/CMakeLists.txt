enfilade_module(crowd USES core)
