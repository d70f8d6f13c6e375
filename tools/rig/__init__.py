"""Tools that let a program work the real window: its input, its time and its computer players."""
