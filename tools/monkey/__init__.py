"""A monkey test: seeded random input at the whole window, which must never break a table."""
