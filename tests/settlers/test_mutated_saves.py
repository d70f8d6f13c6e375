"""Whatever happens to a save, it gives a playable game or one line about what is wrong."""

import json
from copy import deepcopy
from functools import cache
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames import Match, load
from boardgames.core.errors import BadInput
from boardgames.core.rng import Rng
from boardgames.settlers.goods import Good
from boardgames.settlers.save import STEPS
from boardgames.settlers.steps import Phase
from boardgames.storage.saves import decode, to_bytes
from tests.settlers.playing import restored, told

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
    """From the stored games: one save for each kind of decision, and one at the end."""
    states = {}
    for file in FILES:
        match = load(file)
        for state in map(match.position, range(len(match.moves) + 1)):
            pending = [type(task.part) for task in state.table.agenda[-1:]]
            states[state.players, state.table.phase, *pending] = state
    return [to_bytes(Match(state)) for state in states.values()]


def places(node):
    """Each container with each of its keys, but of a pile of cards only the first few."""
    is_pile = isinstance(node, list) and all(isinstance(item, str) for item in node)
    for key in node if isinstance(node, dict) else range(len(node))[: 2 if is_pile else None]:
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def mutate(root, draw):
    """Replace, remove or repeat a value, or move it or its like from one place to another."""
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
    """The message that refuses the save, or None after viewing it and playing on."""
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
