"""Tuning the rules changes nothing: the same moves in the same order, events and chance.

The games begin where stored ones did, so they keep their cards. Only a deliberate change of the
rules, or of an event's name or fields, may change a fingerprint.
"""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from boardgames import load
from boardgames.core.rng import Rng
from boardgames.games import find_game

GAMES_EACH = 5
FINGERPRINTS = {
    "settlers-finished": "759138a1cf8f9926",
    "settlers-mid-choice": "49418812fa669475",
    "settlers-solo": "e1f97acfc8ef0a7f",
    "utopia-finished": "17044e5fcb909231",
    "utopia-mid-privilege": "417f3acab03307f7",
    "utopia-mid-wonder": "b6bb5f42a79b1f0b",
}


def fingerprint(start):
    digest = sha256()
    for seed in range(GAMES_EACH):
        state, rng = start.copy(), Rng.seeded(seed)
        while not state.is_over:
            moves = state.legal_moves()
            events = state.apply(rng.choice(moves))
            digest.update(repr(([str(move) for move in moves], events)).encode())
        digest.update(json.dumps(find_game(state.game).dump_position(state)).encode())
    return digest.hexdigest()[:16]


@pytest.mark.parametrize("name", FINGERPRINTS)
def test_seeded_random_games_go_as_they_always_have(name):
    start = load(Path(__file__).with_name(f"{name}.boardgame")).start
    assert fingerprint(start) == FINGERPRINTS[name]
