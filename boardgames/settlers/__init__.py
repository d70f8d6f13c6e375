"""Imperial Settlers: the rules, the cards, the solo rival, the wording and the evaluator."""
