enfilade_module(weapons USES core damage)
