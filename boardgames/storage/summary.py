"""What the shelf tells of a saved game."""

from typing import Any, NamedTuple, Self

from boardgames.core.game import RULE_SETS
from boardgames.core.match import Match
from boardgames.core.seats import Colour, Seat
from boardgames.games import BOXES


class Summary(NamedTuple):
    game: str
    rules: str
    free_undo: bool
    round: int
    seats: tuple[Seat, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...] | None
    """None while the game goes on."""

    @classmethod
    def of(cls, match: Match) -> Self:
        state = match.state
        standing = match.seats, tuple(state.scores), tuple(state.winners) if state.is_over else None
        return cls(state.game, state.rules, match.free_undo, state.round, *standing)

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
            ):
                facts = raw.game, raw.rules, bool(raw.free_undo), int(raw.round)
                return cls(*facts, seats, scores, winners)
        except (KeyError, OverflowError, TypeError, ValueError):
            pass
        return None
