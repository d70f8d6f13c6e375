"""Guided first games: what they hold, and how far a match has come in one."""
