enfilade_module(inventory USES core weapons)
