"""What the shelf and the score book tell of a saved game."""

import json
import re
from typing import Any, NamedTuple, Self

from boardgames.core.game import RULE_SETS
from boardgames.core.match import Marks, Match
from boardgames.core.seats import HUMAN, LEVELS, LONGEST_NAME, Colour, Seat
from boardgames.games import GAMES, find_game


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
    identity: str
    """The match's own, or else a digest of its set-up."""
    marks: Marks
    factions: tuple[str, ...]
    """By seat, in a game that has them."""

    @classmethod
    def of(cls, match: Match) -> Self:
        state, game = match.state, find_game(match.state.game)
        seats, factions = _listed(match.seats), game.factions(state)
        return cls(
            game.id,
            state.rules,
            match.free_undo,
            state.round,
            match.seats,
            tuple(state.scores),
            tuple(state.winners) if state.is_over else None,
            _digest(game.dump_position(state), state.rules, seats),
            match.identity or _digest(state.seed, state.rules, seats, factions),
            match.marks,
            factions,
        )

    @property
    def is_over(self) -> bool:
        return self.winners is not None

    @property
    def key(self) -> str:
        """The same for every copy of one game, at whatever move."""
        return f"{self.game}-{self.identity}"

    def to_json(self) -> dict[str, object]:
        return self._asdict() | {"seats": _listed(self.seats)}

    @classmethod
    def from_json(cls, stored: Any) -> Self | None:
        """None unless the shelf can show it. The shelf opens too soon to wait for pydantic."""
        try:
            raw = cls(**stored)
            seats = tuple(Seat(Colour(c), str(who), str(name)) for c, who, name in stored["seats"])
            scores, factions = tuple(map(int, raw.scores)), tuple(map(str, raw.factions))
            winners = None if raw.winners is None else tuple(map(int, raw.winners))
            hinted, known_deal, lesson, left = raw.marks
            marks = Marks(bool(hinted), bool(known_deal), lesson, bool(left))
            if (
                len(seats) == len(scores) in GAMES[raw.game].player_counts
                and all(seat.player in (HUMAN, *LEVELS) for seat in seats)
                and all(len(seat.name) <= LONGEST_NAME for seat in seats)
                and len(factions) in (0, len(seats))
                and set(winners or ()) <= set(range(len(seats)))
                and isinstance(lesson, str | None)
                and raw.rules in RULE_SETS
                and re.fullmatch("[0-9a-f]+", raw.position)
            ):
                facts = raw.game, raw.rules, bool(raw.free_undo), int(raw.round), seats, scores
                return cls(*facts, winners, raw.position, str(raw.identity), marks, factions)
        except (KeyError, OverflowError, TypeError, ValueError):
            pass
        return None


def _listed(seats: tuple[Seat, ...]) -> list[list[str]]:
    return [[seat.colour, seat.player, seat.name] for seat in seats]


def _digest(*parts: object) -> str:
    from hashlib import blake2b  # slow to load

    return blake2b(json.dumps(parts, sort_keys=True).encode(), digest_size=12).hexdigest()
