enfilade_module(factions USES core)
