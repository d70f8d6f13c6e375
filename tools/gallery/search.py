"""Finds the crowded positions again: `python -m tools.gallery.search`."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import cycle, islice
from typing import Any

from boardgames.bots.bot import Bot
from boardgames.core.rng import Rng
from boardgames.core.state import Move, State
from boardgames.games import GAMES, new_game
from boardgames.settlers import moves as s
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Phase
from boardgames.utopia import moves as u
from boardgames.utopia.state import UtopiaState
from boardgames.utopia.table import Step
from tools.gallery.positions import FILE, Position, start

MoveWeights = Mapping[type[Move], int]
"""How often a kind of move is tried, where any other kind has the weight 1."""

_GAMES_BY_WEIGHTS, _GAMES_BY_BOTS = 24, 3
_MOVE_WEIGHTS: dict[str, list[MoveWeights]] = {
    "utopia": [
        {u.Welcome: 90, u.AddAtMonument: 90, u.AddAnywhere: 90, u.BuildMonument: 20},
        {u.Welcome: 90, u.AddAtMonument: 400, u.BuildMonument: 4, u.MovePrinces: 9},
        {u.Welcome: 90, u.EndTurn: 30, u.DrawSurprise: 30, u.BuildMonument: 90},
    ],
    "settlers": [
        {s.Build: 900, s.Activate: 200, s.MakeDeal: 30, s.Exchange: 30, s.EndTurn: 30},
        {s.MakeDeal: 900, s.Exchange: 60, s.Activate: 60, s.Build: 20, s.EndTurn: 20},
        {s.Exchange: 900, s.Activate: 60, s.Build: 5},
    ],
}


def utopia_figures(state: UtopiaState) -> dict[str, int]:
    table = state.table
    if table.step is Step.WELCOME:
        return {"guests": len(set(table.waiting))}
    if table.step is not Step.PLAY:
        return {}
    crowds = Counter(d for court in table.princes for at in court.values() for d in set(at))
    crowds.update(list(table.monuments))
    return {
        "early": 0,
        "district": max(crowds.values(), default=0),
        "board": crowds.total() + len(table.wonders),
        "hand": sum(state.hands[state.to_move].values()),
    }


def settlers_figures(state: SettlersState) -> dict[str, int]:
    table = state.table
    if table.phase is Phase.CARDS:
        return {"draft": len(table.offer) * table.round}
    if state.mid_action:
        return {"question": len(state.legal_moves())}
    if table.agenda or not any(isinstance(move, s.Build) for move in state.legal_moves()):
        return {}  # A table with nothing left to do shows little.
    return {
        "early": 0,
        "empires": sum(len(empire.locations) for empire in table.empires),
        "hand": len(state.hands[state.to_move]),
        "deals": len(table.empires[state.to_move].deals),
    }


_FIGURES: dict[str, Callable[[Any], dict[str, int]]] = {
    "utopia": utopia_figures,
    "settlers": settlers_figures,
}


def figures(state: State) -> dict[str, int]:
    """Return how crowded a position is, in each way for which it can stand."""
    return {"end": max(state.scores)} if state.is_over else _FIGURES[state.game](state)


def search(game: str, players: int) -> list[Position]:
    weightings = islice(cycle(_MOVE_WEIGHTS[game]), _GAMES_BY_WEIGHTS)
    best: dict[str, Position] = {}
    for seed, weights in enumerate([*[None] * _GAMES_BY_BOTS, *weightings]):
        rules = ("full", "quick")[seed % 2]
        state = start(game, players, seed, rules)
        for choices in _play(state, weights):
            for kind, figure in figures(state).items():
                if kind not in best or figure > best[kind].figure:
                    best[kind] = Position(game, players, kind, figure, seed, rules, choices)
    return sorted(best.values(), key=lambda position: len(position.choices))


def late_on_map(choice: str, seed: int, players: int = 5, *, crowded: bool = False) -> Position:
    """Return the fullest board of one game of Utopia on a shipped map or on `random` islands.

    Normal computers play, unless it is `crowded`: then nearly every prince is brought in.
    """
    state = new_game("utopia", players, seed, "full", map=choice)
    moments = _play(state, _MOVE_WEIGHTS["utopia"][0] if crowded else None)
    figure, choices = max((figures(state).get("board", 0), choices) for choices in moments)
    return Position("utopia", players, "board", figure, seed, "full", choices, choice)


def _play(state: State, weights: MoveWeights | None) -> Iterator[str]:
    """Yield the choices so far after each move. Without weights, normal computers play."""
    rng, choices = Rng.seeded(state.seed), ""
    bots = [Bot("normal") for _seat in range(state.players)]
    while not state.is_over:
        legal, seat = state.legal_moves(), state.to_move
        if weights is None:
            move = bots[seat].choose(state.view(seat), rng)
        else:
            kinds = dict.fromkeys(map(type, legal))
            kind = rng.choice([kind for kind in kinds for _n in range(weights.get(kind, 1))])
            move = rng.choice([move for move in legal if type(move) is kind])
        choices = f"{choices} {legal.index(move)}".lstrip()
        state.apply(move)
        yield choices


def main() -> None:
    found = [p for game in GAMES.values() for n in game.player_counts for p in search(game.id, n)]
    lines = ",\n".join(json.dumps(position._asdict()) for position in found)
    FILE.write_text(f"[\n{lines}\n]\n", encoding="utf-8")
    for position in found:
        print(position.name, position.figure)


if __name__ == "__main__":
    main()
