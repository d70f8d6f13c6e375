"""Fits the winning chances to games between `normal` players, and measures them on others."""
