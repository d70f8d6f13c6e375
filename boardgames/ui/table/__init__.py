"""The parts that every game's table is made of. None of them knows a particular game."""
