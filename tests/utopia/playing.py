"""Playing set-up positions through the match, with moves written in the save notation."""

from functools import cache
from itertools import product

import pytest

from boardgames import IllegalMove, Match
from boardgames.utopia import moves as m
from boardgames.utopia import save
from boardgames.utopia.map import standard_map
from boardgames.utopia.material import PEOPLES, Guest, Island
from boardgames.utopia.table import Step
from tests.utopia.positions import position


def match_at(**set_up):
    """Return a match that starts from `position(**set_up)`, by default in phase 2."""
    return Match(position(**set_up))


def welcoming(**set_up):
    """Return a match that starts in phase 1."""
    return match_at(step=Step.WELCOME, **set_up)


def play(match, *moves):
    """Make the moves, checking each position on the way, and return all their events."""
    events = []
    for move in moves:
        events += match.play(every_move()[move])
        save.check(match.state)
    return events


def refusal(match, move):
    """Return the reason for which a move is refused."""
    before = match.state.copy()
    with pytest.raises(IllegalMove) as refused:
        match.play(every_move()[move])
    assert match.state == before
    return str(refused.value)


def legal(match, prefix=""):
    """Return the legal moves whose notation starts with these words."""
    return {name for name in map(str, match.state.legal_moves()) if name.startswith(prefix)}


def targets(match, prefix):
    """Return the last words of those legal moves, which are districts, peoples or seats."""
    return {name.split()[-1] for name in legal(match, prefix)}


def welcome_any(match):
    """Serve some waiting guest, and return the events."""
    return play(match, min(legal(match, "welcome")))


def end_turns(match):
    """End every turn that is left in phase 2, and return the events."""
    events = []
    while match.state.table.step is Step.PLAY:
        events += play(match, "end turn")
    return events


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]


def districts_of(*islands):
    return {district.id for district in standard_map().districts if district.island in islands}


@cache
def every_move():
    """Return every move that a player could try on the standard map, by its notation."""
    districts = [district.id for district in standard_map().districts]
    in_a_district = (
        m.Welcome,
        m.BuildMonument,
        m.ReturnPrince,
        m.AddAtMonument,
        m.AddAnywhere,
        m.Recall,
    )
    moves = [
        m.DrawSurprise(),
        m.EndTurn(),
        *map(m.NameRival, range(5)),
        *map(m.BuildWonder, Island),
        *(m.Dismiss(Guest(*guest)) for guest in product(PEOPLES, Island)),
        *(m.UsePrivilege(*pair) for pair in product(PEOPLES, PEOPLES)),
        *(kind(people) for kind in (m.Discard, m.Raise, m.Disgrace) for people in PEOPLES),
        *(kind(*where) for kind in in_a_district for where in product(PEOPLES, districts)),
        *(m.MovePrinces(*trip) for trip in product(PEOPLES, (1, 2, 3), districts, districts)),
    ]
    return {str(move): move for move in moves}
