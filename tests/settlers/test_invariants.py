"""A stored position that cannot occur is refused, with its cause."""

import pytest

from boardgames.settlers.save import dump_position, restore_position
from tests.settlers.playing import match_at, pass_round, play
from tests.settlers.positions import plain, player
from tests.settlers.sample_cards import BARN, HUT, RUIN, VILLA


def paying():
    seat = player(
        hand=[plain("keep", cost="wood"), BARN], built=[HUT], deals=[VILLA], supply="wood, gold"
    )
    match = match_at(seat, player())
    play(match, "build keep")
    return match.state


def drafting():
    match = match_at(player(), player())
    pass_round(match)
    return match.state


def attacked():
    match = match_at(player(built=[HUT, HUT, RUIN]), line="stone", next_attacks="wood")
    pass_round(match)
    return match.state


def finished():
    match = match_at(player(score=3), player(), round=5)
    pass_round(match)
    return match.state


def put(data, path, value):
    *way, last = (int(step) if step.isdigit() else step for step in path.split("/"))
    for step in way:
        data = data[step]
    data[last] = value(data[last]) if callable(value) else value


def task(do, **fields):
    return {"seat": 0, "part": {"do": do, **fields}}


@pytest.mark.parametrize(
    ("moment", "changes", "cause"),
    [
        (paying, {"players/1/faction": "romans"}, "faction of their own"),
        (paying, {"players/1/faction": "vikings"}, "faction of their own"),
        (attacked, {"variants": ["peaceful"]}, "variants"),
        (paying, {"turn": 2}, "seat that is not in the game"),
        (paying, {"players/0/supply/vp": 1}, "cannot be held"),
        (paying, {"players/0/supply/wood": -1}, "greater than or equal"),
        (paying, {"players/0/locations/0/lender": 0}, "borrowed from nobody"),
        (paying, {"players/0/hand": []}, "do not add up"),
        (paying, {"players/1/hand": ["barn.1"]}, "do not add up"),
        (paying, {"players/0/hand": ["dragon.1"]}, "do not add up"),
        (paying, {"players/0/hand": [], "discards/romans": ["barn.1"]}, "no card of its deck"),
        (paying, {"players/0/hand": [], "offer": ["barn.1"]}, "revealed cards"),
        (paying, {"players/0/hand": [], "players/0/looking_at": ["barn.1"]}, "looks at cards"),
        (attacked, {"players/1/score": 1}, "rival owns too much"),
        (paying, {"players/0/deals/0/good": "vp"}, "deal does not fit"),
        (paying, {"players/0/passed": True}, "turn does not fit"),
        (paying, {"acted": False}, "turn does not fit"),
        (finished, {"round": 4}, "turn does not fit"),
        (finished, {"winners": [1]}, "winners"),
        (paying, {"players/0/supply": {}}, "still to happen"),
        (paying, {"agenda/0": task("draft")}, "still to happen"),
        (paying, {"agenda/0/chain": ["dragon.1"]}, "still to happen"),
        (paying, {"agenda/0": task("conjure")}, "conjure"),
        (paying, {"agenda/0/part/tip": 1}, "tip"),
        (paying, {"agenda": lambda tasks: tasks[1:]}, "has no move"),
        (drafting, {"agenda": lambda tasks: tasks[:-1]}, "still to happen"),
        (drafting, {"agenda/0/seat": 0}, "still to happen"),
        (attacked, {"agenda/0/part/targets": ["ruin.1", "hut.1"]}, "still to happen"),
    ],
)
def test_an_impossible_position_is_refused(moment, changes, cause):
    state = moment()
    cards, data = state.table.set_up.card_set, dump_position(state)
    assert restore_position(cards, data, state.seed, state.rules) == state
    for path, value in changes.items():
        put(data, path, value)
    with pytest.raises(ValueError, match=cause):
        restore_position(cards, data, state.seed, state.rules)


def test_a_pending_action_is_stored_in_plain_words():
    assert dump_position(paying())["agenda"] == [
        {
            "seat": 0,
            "part": {"do": "pay", "price": ["wood"], "onto_source": False},
            "source": "keep.1",
        },
        {"seat": 0, "part": {"do": "place_location"}, "source": "keep.1"},
    ]
