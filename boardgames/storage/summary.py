"""What the shelf tells of a saved game."""

import json
import re
from typing import Any, NamedTuple, Self

from boardgames.core.game import RULE_SETS
from boardgames.core.match import Match
from boardgames.core.seats import Colour, Seat
from boardgames.games import BOXES, find_game


class Summary(NamedTuple):
    game: str
    rules: str
    free_undo: bool
    round: int
    seats: tuple[Seat, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...] | None
    """None while the game goes on."""
    position: str
    """A digest of all that lies on the table, and of who sits there."""

    @classmethod
    def of(cls, match: Match) -> Self:
        state = match.state
        standing = match.seats, tuple(state.scores), tuple(state.winners) if state.is_over else None
        return cls(state.game, state.rules, match.free_undo, state.round, *standing, _digest(match))

    def to_json(self) -> dict[str, object]:
        seats = [[seat.colour, seat.player, seat.name] for seat in self.seats]
        return self._asdict() | {"seats": seats}

    @classmethod
    def from_json(cls, stored: Any) -> Self | None:
        """None unless the shelf can show it. The shelf opens too soon to wait for pydantic."""
        try:
            raw = cls(**stored)
            seats = tuple(Seat(Colour(c), str(who), str(name)) for c, who, name in stored["seats"])
            scores = tuple(map(int, raw.scores))
            winners = None if raw.winners is None else tuple(map(int, raw.winners))
            if (
                len(seats) == len(scores) in BOXES[raw.game].player_counts
                and set(winners or ()) <= set(range(len(seats)))
                and raw.rules in RULE_SETS
                and re.fullmatch("[0-9a-f]+", raw.position)
            ):
                facts = raw.game, raw.rules, bool(raw.free_undo), int(raw.round)
                return cls(*facts, seats, scores, winners, raw.position)
        except (KeyError, OverflowError, TypeError, ValueError):
            pass
        return None


def _digest(match: Match) -> str:
    from hashlib import blake2b  # slow to load

    seats = [(seat.colour, seat.player, seat.name) for seat in match.seats]
    state = match.state
    position = find_game(state.game).dump_position(state)
    whole = json.dumps([position, state.rules, seats], sort_keys=True)
    return blake2b(whole.encode(), digest_size=12).hexdigest()
