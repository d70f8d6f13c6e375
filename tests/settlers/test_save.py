"""A stored position that cannot occur is refused with its cause, however it was damaged."""

import json
from copy import deepcopy
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames import Match, load, new_game
from boardgames.core.errors import BadInput
from boardgames.core.rng import Rng
from boardgames.settlers.goods import Good
from boardgames.settlers.save import STEPS, dump_position, restore_position
from boardgames.settlers.steps import Phase
from boardgames.storage.saves import decode, to_bytes
from tests.settlers.playing import match_at, pass_round, play, restored, told
from tests.settlers.positions import do, gain, plain, player
from tests.settlers.sample_cards import BARN, CHANGER, HUT, QUARRY, RUIN, VILLA, tool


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


GUILD = plain("guild", when={"on": "set", "colours": ["red"]}, effect=[gain("vp")])


def visited():
    """Return a position in which seat 0 has built for a set, and has been sent a worker."""
    builder = player(hand=[HUT], built=[QUARRY, GUILD])
    match = match_at(builder, player(supply="worker"))
    play(match, "build hut", "send worker to quarry")
    return match.state


def sifting():
    match = match_at(player(built=[tool(do("sift", draw=3, deck="each")), HUT]), player())
    play(match, "activate tool", "choose common_card", "choose faction_card")
    return match.state


def rolling():
    match = match_at(player(), player(), variants=["rolling"])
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
        (paying, {"players/0/built": ["hut.1"]}, "cannot have built"),
        (visited, {"players/0/built": ["dragon.1"]}, "cannot have built"),
        (visited, {"players/0/built": ["hut.1", "quarry.1"]}, "cannot have built"),
        (visited, {"players/0/locations/0/used": 2}, "open production"),
        (visited, {"players/0/locations/0/blocked": True}, "open production"),
        (sifting, {"agenda/0/part/draw": 4}, "still to happen"),
        (sifting, {"agenda/1/source": "hut.1"}, "no card of its deck"),
        (rolling, {"variants": ["pass-along", "rolling"]}, "variants"),
        (rolling, {"variants": []}, "still to happen"),
        (rolling, {"agenda": lambda tasks: tasks[1:]}, "revealed cards"),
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


@pytest.mark.parametrize(
    "card",
    [
        CHANGER,
        QUARRY,
        GUILD,
        HUT | {"vp": 0},
        tool(gain("vp"), bonus=[do("sift", draw=2, deck="each")]),
        tool(do("choose", options=[[], [do("build_without_house", faction_only=True)]])),
        tool(gain("vp", per="common")),
    ],
)
def test_a_card_that_format_2_cannot_hold_makes_a_save_of_format_3(card):
    assert json.loads(to_bytes(match_at(player(hand=[card]), player())))["format"] == 3


@pytest.mark.parametrize(("variant", "version"), [("pass-along", 2), ("rolling", 3)])
def test_only_the_rolling_draft_makes_a_standard_game_format_3(variant, version):
    match = Match(new_game("settlers", 2, 1, variants=[variant]))
    assert json.loads(to_bytes(match))["format"] == version


FILES = sorted((Path(__file__).parents[1] / "saves").glob("settlers-*.boardgame"))

WORDS = [str(word) for word in (*Good, *Phase, *STEPS, "romans", "attack:vp.1", "", "\n")]
SCALARS = (
    st.integers(-1, 5)
    | st.sampled_from(WORDS)
    | st.sampled_from([None, True, False, 0.5, float("nan"), 100, 10**30])
)
VALUES = SCALARS | st.lists(SCALARS, max_size=3) | st.dictionaries(st.sampled_from(WORDS), SCALARS)


@cache
def saves():
    """Return saves from the stored games: one for each kind of decision, and one at the end."""
    states = {}
    for file in FILES:
        match = load(file)
        for state in map(match.position, range(len(match.moves) + 1)):
            pending = [type(task.part) for task in state.table.agenda[-1:]]
            states[state.players, state.table.phase, *pending] = state
    return [to_bytes(Match(state)) for state in states.values()]


def places(node):
    """Yield each container with each of its keys. Of a pile of cards, only the first few count."""
    is_pile = isinstance(node, list) and all(isinstance(item, str) for item in node)
    for key in node if isinstance(node, dict) else range(len(node))[: 2 if is_pile else None]:
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def mutate(root, draw):
    """Replace, remove or repeat a value, or move it or a similar one to another place."""
    everywhere = list(places(root))
    node, key = draw(st.sampled_from(everywhere))
    alike = [(n, k) for n, k in everywhere if type(n[k]) is type(node[key])]
    other, other_key = draw(st.sampled_from(alike))
    match draw(st.sampled_from(["replace", "remove", "repeat", "copy", "swap", "swap"])):
        case "remove":
            del node[key]
        case "repeat" if isinstance(node, list):
            node.append(deepcopy(node[key]))
        case "copy":
            node[key] = deepcopy(other[other_key])
        case "swap":
            node[key], other[other_key] = deepcopy(other[other_key]), deepcopy(node[key])
        case _:
            node[key] = draw(VALUES)


def outcome(document):
    """Return the message that refuses the save, or None after viewing it and playing on."""
    try:
        match = decode(document).match
    except BadInput as error:
        return str(error)
    rng = Rng.seeded(1)
    view = match.state.view(match.state.to_move)
    assert view.sample(rng).view(view.seat) == view
    for _ in range(40):
        if not match.state.is_over:
            told(match, match.play(rng.choice(match.state.legal_moves())))
    assert restored(match.state) == match.state
    return None


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(st.data())
def test_a_mutated_save_is_playable_or_refused_in_one_line(data):
    document = json.loads(saves()[data.draw(st.integers(0, len(saves()) - 1))])
    position = document["position"]
    parts = {"save": document, "position": position, "agenda": position.get("agenda") or position}
    part = data.draw(st.sampled_from(["position", "position", "agenda", "agenda", "save"]))
    mutate(parts[part], data.draw)
    message = outcome(document)
    assert message is None or (message and message.isprintable())
