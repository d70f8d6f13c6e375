"""How a plan is shown on the table: as arrows, and on a note."""
