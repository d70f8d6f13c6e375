"""Lessons, puzzles, challenges and a campaign's games: starting, judging, reading and checking.

The data itself is `core.scenario.Scenario`, because a match carries it.
"""
