"""The card browser, the card editor and the deck builder."""
