"""Mines puzzles from the games of computer players."""
