"""Which of a game's rules hold: what a rule book is cut down to."""

from typing import NamedTuple

from boardgames.core.game import RULE_SETS

Conditions = tuple[str, ...]
"""Each a rule set, a variant or such as `players=2`. A `!` in front denies it."""


class Edition(NamedTuple):
    """Whose rules are wanted. Away from a table, players and variants are left open."""

    game: str
    rules: str
    players: int | None = None
    variants: tuple[str, ...] = ()

    def meets(self, conditions: Conditions) -> bool:
        """
        >>> Edition("utopia", "full", 3).meets(("full", "!players=2"))
        True
        >>> Edition("utopia", "full").meets(("players=2",))
        True
        """
        facts = {self.rules, f"players={self.players}", *self.variants}
        settled = (c for c in conditions if self.players or c.lstrip("!") in RULE_SETS)
        return all((c.lstrip("!") in facts) != c.startswith("!") for c in settled)
