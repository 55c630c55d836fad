enfilade_module(campaign USES features)
