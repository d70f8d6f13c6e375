"""What a part of the benchmark reports."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Figure:
    measure: str
    result: str
    target: str = ""
    holds: bool | None = None
    """None if there is no target."""
