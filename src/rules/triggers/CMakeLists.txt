enfilade_module(triggers USES core)
