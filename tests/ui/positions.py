"""Positions that several tests of the interface start from."""

from functools import cache

import boardgames
from boardgames import Match
from boardgames.core.rng import Rng
from boardgames.ui.utopia import keys
from boardgames.utopia.material import People
from boardgames.utopia.moves import BuildMonument, BuildWonder, Welcome
from boardgames.utopia.table import Step
from tests.utopia.positions import position

MAYA, PERSIAN, CHINESE, GREEK, EGYPTIAN = map(
    People, ("maya", "persian", "chinese", "greek", "egyptian")
)
PRINCE = keys.Princes(0, GREEK, "amber")
KILNS, SAFFRON, FORGE = map(keys.District, ("kilns", "saffron", "forge"))
STEP_TO_KILNS = "move 1 greek from amber to kilns"


def prince_to_move(**changes):
    """Seat 0 has `PRINCE` and two cards for it. Kilns and Saffron are next door, Forge is not."""
    usual = {"hands": {0: "greek greek", 1: "persian"}, "princes": {0: {"amber": "greek"}}}
    return position(**{**usual, "privileges": {0: 0}, **changes})


def last_turn(**changes):
    """Seat 0 ends the game by ending its turn, and wins."""
    usual = {"scores": [47, 30, 20], "acted": (1, 2), "monuments": {"reeds": (0, "maya")}}
    return position(**{**usual, **changes})


def welcoming(**set_up):
    return position(step=Step.WELCOME, **set_up)


@cache
def random_match(players, seed, moves=260):
    """Return a shared match, not to be changed, in which each kind of move is equally likely."""
    rules = ("quick", "full")[seed % 2]
    match, rng = Match(boardgames.new_game("utopia", players, seed, rules)), Rng.seeded(seed)
    while len(match.history) < moves and not match.state.is_over:
        state = match.state
        legal = state.legal_moves()
        own = state.table.princes[state.to_move]
        eager = [
            move
            for move in legal
            if isinstance(move, BuildMonument | BuildWonder)
            or (isinstance(move, Welcome) and move.district in own[move.people])
        ]
        kind = pick(list(dict.fromkeys(map(type, eager or legal))), rng)
        match.play(pick([move for move in eager or legal if type(move) is kind], rng))
    return match


def pick(options, rng):
    return options[rng.bits() % len(options)]
