"""The real window, worked by a program: its mouse, its time and its computer players."""
