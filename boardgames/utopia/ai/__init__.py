"""How the computer players value a position of Utopia."""
