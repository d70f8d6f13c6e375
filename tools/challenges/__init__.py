"""Measures how hard a challenge is, and finds its solutions."""
