"""The solo campaign: a run of short games, between which the player's realm grows."""
