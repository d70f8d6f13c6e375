"""Plays the sounds of the table."""
