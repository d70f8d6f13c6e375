"""The level `master`, which plans whole rounds on a quick imitation of the rules."""
