enfilade_module(targeting USES core)
