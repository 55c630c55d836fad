enfilade_module(stats USES core)
