enfilade_module(pose USES core)
