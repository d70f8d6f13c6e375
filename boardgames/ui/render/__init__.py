"""Pictures as plain values, and how they become pixels."""
