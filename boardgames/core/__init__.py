"""What any game is: positions, moves, events, a match with its history, and chance."""
