enfilade_module(trials USES core)
