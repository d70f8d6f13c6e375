"""The end of a game: the score pad, and the crowning."""
