"""Saves, results and settings on disk."""
