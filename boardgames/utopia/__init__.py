"""Utopia: the rules, the map, the wording and the evaluator."""
