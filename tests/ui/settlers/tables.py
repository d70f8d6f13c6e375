"""Positions to lay out: crowded ones that are set up, and others that random play reaches."""

from itertools import cycle, islice

import boardgames
from boardgames import Match
from boardgames.core.rng import Rng
from boardgames.settlers import moves as m
from tests.settlers.positions import (
    FACTIONS,
    action,
    feature,
    gain,
    plain,
    player,
    position,
    production,
)

DEAL_GOODS = "wood", "stone", "food", "gold", "worker", "sword", "card", "vp"
EVEN, LOPSIDED = (5, 5, 5, 5, 5, 5), (2, 1, 3, 4, 4, 16)
"""Faction production, features and actions; then the common ones."""


def crowded(rows=EVEN, players=4, hand=15, deals=12, tool=None):
    """Seat 0 is to move, and can afford everything. `tool` is a further location of theirs."""
    seats = [
        player(
            faction,
            hand=[_held(faction, n) for n in range(hand)],
            built=[_built(faction, row, n) for row, count in enumerate(rows) for n in range(count)],
            foundations=[plain(f"ruin-{faction}")] * 2,
            deals=[plain(f"pact-{faction}-{g}", deal=g) for g in islice(cycle(DEAL_GOODS), deals)],
            supply="12 wood, 11 stone, 10 food, 10 gold, 14 worker, 10 sword",
            score=48 + 20 * seat,
            shield=True,
        )
        for seat, faction in enumerate(FACTIONS[::-1][:players])
    ]
    seats[0].built += [tool] if tool else []
    return position(*seats, round=4)


def _held(faction, n):
    fields = {"deal": "gold", "cost": "wood, house"} if n % 2 else {"cost": "2 wood, stone"}
    return action(f"plan-{faction}-{n}", gain("2 vp"), pay="food", raze="wood, vp", **fields)


def _built(faction, row, n):
    name = f"{faction}-{row}-{n}"
    fields = {"raze": "vp", "deal": "food"} if row < 3 else {"raze": "stone, gold"}
    return (
        production(name, gain("wood"), **fields),
        feature(name, gain("vp"), when={"on": "raze"}, **fields),
        action(name, gain("2 vp"), pay="worker", **fields),
    )[row % 3]


def random_game(players, seed, rules="quick", variants=()):
    """The match before each move, and the move. Nobody passes who can do anything else."""
    match = Match(
        boardgames.new_game("settlers", players=players, seed=seed, rules=rules, variants=variants)
    )
    rng = Rng.seeded(seed)
    while not match.state.is_over:
        legal = match.state.legal_moves()
        best = [move for move in legal if isinstance(move, m.Build | m.Activate)]
        busy = [move for move in legal if move != m.Pass()] or legal
        move = rng.choice(best + best + busy)
        yield match, move
        match.play(move)
