enfilade_module(waypoints USES core)
