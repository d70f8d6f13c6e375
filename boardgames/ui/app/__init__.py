"""Everything round the table: the window, the shelf, the forms and the lists."""
