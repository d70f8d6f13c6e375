"""Measures speed, memory and safety in one run. `docs/performance.md` describes the method."""
