# Features share their public components and events. A private header belongs to its own feature alone.
enfilade_module(features USES world navigation waypoints crowd ballistics weapons inventory limbs pose factions targeting turrets behavior triggers tablet vitals halls ambience trials)
