"""The table of Imperial Settlers. Start at `presenter`, which ties the other modules together."""
