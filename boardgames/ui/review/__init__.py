"""Looking back on a game: its charts, and its costliest decisions on the table."""
