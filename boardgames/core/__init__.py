"""The parts that every game shares: positions, moves, events, matches and translation."""
