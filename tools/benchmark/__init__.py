"""Measures speed, memory and safety in one run. `docs/performance.md` has the method."""
