"""Pictures of every screen, and the crowded positions that they and the tests show."""
