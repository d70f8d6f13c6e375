"""Seeded random numbers that are the same on every Python version and cheap to copy."""

from collections.abc import MutableSequence, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

T = TypeVar("T")

_MASK = 2**64 - 1


@dataclass(slots=True)
class Rng:
    """The SplitMix64 generator, whose whole state is one 64-bit number."""

    state: int

    @classmethod
    def seeded(cls, *keys: int) -> "Rng":
        """Return a generator for these keys that is unrelated to those of neighbouring keys."""
        rng = cls(0)
        for key in keys:
            rng.state ^= key & _MASK
            rng.state = rng.bits()
        return rng

    def copy(self) -> "Rng":
        return Rng(self.state)

    def bits(self) -> int:
        """Return 64 random bits."""
        self.state = z = (self.state + 0x9E3779B97F4A7C15) & _MASK
        z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9 & _MASK
        z = (z ^ (z >> 27)) * 0x94D049BB133111EB & _MASK
        return z ^ (z >> 31)

    def below(self, limit: int) -> int:
        return self.bits() * limit >> 64

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[Any]) -> None:
        for i in range(len(items) - 1, 0, -1):
            j = self.bits() * (i + 1) >> 64
            items[i], items[j] = items[j], items[i]
