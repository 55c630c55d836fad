enfilade_module(tablet USES core)
