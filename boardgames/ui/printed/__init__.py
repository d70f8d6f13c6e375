"""Widgets that are made of the table's materials, for the card browser and the rule book."""
