"""The kit that every game's table is made of. It knows no one game."""
