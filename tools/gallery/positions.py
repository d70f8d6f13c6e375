"""Early and crowded positions of each game and player count, kept as the play that reaches them."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from boardgames.core.match import Match
from boardgames.core.seats import HUMAN, seat_players
from boardgames.core.state import State
from boardgames.games import new_game

FILE = Path(__file__).with_suffix(".json")
KEPT_CARDS = FILE.with_name("kept_cards.toml")


def start(game: str, players: int, seed: int, rules: str, **options: object) -> State:
    """Return a new game with the cards that the kept positions were played with."""
    packs = {"packs": [KEPT_CARDS]} if game == "settlers" else {}
    return new_game(game, players, seed, rules, **packs, **options)


class Position(NamedTuple):
    game: str
    players: int
    kind: str
    """What the position has most of, or "early", or "end"."""
    figure: int
    """How much of that it has."""
    seed: int
    rules: str
    choices: str
    """For each move, its place among the legal ones."""
    map: str | None = None

    @property
    def name(self) -> str:
        return f"{self.game}-{self.players}-{self.kind}"

    def match(self, *, hot_seat: bool = False) -> Match:
        """Seat a person to move, and computers in the other seats unless it is `hot_seat`."""
        options = {"map": self.map} if self.map else {}
        match = Match(start(self.game, self.players, self.seed, self.rules, **options))
        for choice in self.choices.split():
            match.play(match.state.legal_moves()[int(choice)])
        people = range(self.players) if hot_seat else [match.state.to_move]
        match.seats = seat_players(
            [HUMAN if n in people else "normal" for n in range(self.players)]
        )
        return match


@cache
def positions() -> dict[str, Position]:
    kept = (Position(**fields) for fields in json.loads(FILE.read_text(encoding="utf-8")))
    return {position.name: position for position in kept}
