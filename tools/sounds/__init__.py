"""Synthesises the sounds in `assets/sounds/`. Nothing in them is recorded."""
