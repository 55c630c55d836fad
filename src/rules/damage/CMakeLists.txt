enfilade_module(damage USES core)
