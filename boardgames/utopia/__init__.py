"""Utopia: the rules, the map, the wording and the computer players' evaluation."""
