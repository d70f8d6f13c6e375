"""Whatever happens to a save, it gives a playable game or one line about what is wrong."""

import json
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames.core.errors import BadInput
from boardgames.core.rng import Rng
from boardgames.storage.saves import decode, to_bytes
from boardgames.utopia.material import Island, People
from boardgames.utopia.table import Step

SAVE = (Path(__file__).parents[1] / "saves" / "utopia-mid-wonder.boardgame").read_bytes()

WORDS = [str(word) for word in (*People, *Island, *Step, "amber", "reeds", "", "\n", "\ud800")]
SCALARS = (
    st.integers(-1, 6)
    | st.sampled_from(WORDS)
    | st.sampled_from([None, True, 0.5, float("nan"), 100, 9999, 10**30])
)
VALUES = SCALARS | st.lists(SCALARS, max_size=3) | st.dictionaries(st.sampled_from(WORDS), SCALARS)


def mutate(node, draw):
    """Replace, remove or repeat one value somewhere below `node`."""
    key = draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
    child = node[key]
    deeper = ["descend"] * 4 if child and isinstance(child, dict | list) else []
    match draw(st.sampled_from([*deeper, "replace", "remove", "repeat"])):
        case "descend":
            mutate(child, draw)
        case "remove":
            del node[key]
        case "repeat" if isinstance(node, list):
            node.append(child)
        case _:
            node[key] = draw(VALUES)


def outcome(document):
    """Return the message that refuses the save, or None after playing on and saving again."""
    try:
        match = decode(document).match
    except BadInput as error:
        return str(error)
    rng = Rng.seeded(1)
    for _ in range(60):
        if not match.state.is_over:
            match.play(rng.choice(match.state.legal_moves()))
    again = decode(json.loads(to_bytes(match)))
    assert (again.history_lost, again.match.state) == (False, match.state)
    return None


@settings(max_examples=400, derandomize=True, database=None, deadline=None)
@given(st.data())
def test_a_mutated_save_is_playable_or_refused_in_one_line(data):
    document = json.loads(SAVE)
    if data.draw(st.booleans()):
        del document["start"]  # Otherwise a damaged position is rebuilt from the moves.
    for part in data.draw(st.lists(st.sampled_from(["position", None]), min_size=1, max_size=2)):
        node = document.get(part)
        mutate(node if node and isinstance(node, dict) else document, data.draw)
    message = outcome(document)
    assert message is None or (message and message.isprintable())
