enfilade_module(vitals USES core)
