"""The main window, and its pages for the shelf, a new game, the table and the settings."""
