enfilade_module(turrets USES core)
