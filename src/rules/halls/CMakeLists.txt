enfilade_module(halls USES core)
