"""Seeded nonsense at the whole window, which must leave every table sound."""
