"""Utopia's table. Start at `presenter`, which ties the other modules together."""
