"""Last Stone, the manual's example of a third game. `docs/architecture.md` walks through it."""
