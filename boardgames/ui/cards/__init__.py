"""The card browser: every card of Imperial Settlers, from every installed pack."""
