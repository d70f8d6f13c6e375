"""Whatever happens to a save or a pack, it gives a game for the table or one line on what is wrong.

`BOARDGAMES_MUTATIONS=5000` makes a long run of it.
"""

import json
import os
import re
import tomllib
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest

from boardgames import Match, new_game
from boardgames.bots.bot import choose
from boardgames.core.errors import BadInput
from boardgames.core.rng import Rng
from boardgames.games import find_game
from boardgames.storage.saves import open_save, to_bytes
from boardgames.ui.games import PRESENTERS
from tests.settlers.packs.test_random_packs import toml

MUTATIONS = int(os.environ.get("BOARDGAMES_MUTATIONS", "30"))
STORED = Path(__file__).parents[1] / "saves"
SAVES = sorted(STORED.glob("*.boardgame"))
PACK = STORED / "settlers-format-1.toml"

JUNK = [*range(-1, 6), 13, 10**30, 0.5, True, False, "", " ", "\n", "{0} %s <b>", "北" * 40, [], {}]
JUNK += ["../x", [[]], [{}], {"do": []}, {"": ""}]
JSON_JUNK = [None, float("nan"), "\ud800", {"\ud800": "x"}]
SCRAPS = [bytes([byte]) for byte in b"\0\r\n\x1a\x81\xe4\xff\"'\\#.,=[]{}-e09"]
SCRAPS += [b"\xef\xbb\xbf", b"\xed\xa0\x80", b"\\ud800", b'"""']

pytestmark = pytest.mark.usefixtures("qapp")


def mutate_bytes(data, rng):
    """Anywhere, or one whole word for another, which more often leaves the syntax intact."""
    start = rng.randrange(len(data))
    end = start + rng.choice([0, 1, 1, 20, len(data)])
    new = rng.choice([b"", rng.choice(SCRAPS), rng.randbytes(1), data[start:end] * 2])
    if rng.random() < 0.5:
        word, other = rng.choices(list(re.finditer(rb"\w+", data)), k=2)
        (start, end), new = word.span(), other[0]
    return data[:start] + new + data[end:]


def places(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def mutate_structure(root, rng, junk):
    """Each name of a field is as likely as any other, however often it comes up."""
    by_name = {}
    for node, key in places(root):
        name = key if isinstance(key, str) else type(node[key])
        by_name.setdefault(name, []).append((node, key))
    (node, key), (other, other_key) = rng.choices(rng.choice([*by_name.values()]), k=2)
    match rng.choice(["remove", "repeat", "copy", "replace"]):
        case "remove":
            del node[key]
        case "repeat" if isinstance(node, list):
            node.append(deepcopy(node[key]))
        case "copy":
            node[key] = deepcopy(other[other_key])
        case _:
            node[key] = deepcopy(rng.choice(junk))


def save_by_bytes(rng):
    return mutate_bytes(rng.choice(SAVES).read_bytes(), rng)


def save_by_structure(rng):
    document = json.loads(rng.choice(SAVES).read_bytes())
    part = document.get(rng.choice(["content", "position", "start", "all"]), document)
    mutate_structure(part, rng, JUNK + JSON_JUNK)
    return json.dumps(document).encode()


def pack_by_bytes(rng):
    return mutate_bytes(PACK.read_bytes(), rng)


def pack_by_structure(rng):
    tables = tomllib.loads(PACK.read_text(encoding="utf-8"))
    for _ in range(rng.randint(1, 2)):
        mutate_structure(tables, rng, JUNK)
    return "".join(f"{field} = {toml(value)}\n" for field, value in tables.items()).encode()


def from_save(path):
    return open_save(path).match


def from_pack(path):
    find_game("settlers").check_pack(path)
    return Match(new_game("settlers", 2, 1, packs=[path], factions=["boatmen", "egyptians"]))


def play_on(match, path):
    """Show it, let the computer move, tell of that, and save and open it again."""
    game, presenter = find_game(match.state.game), PRESENTERS[match.state.game](match.seats)
    rng = Rng.seeded(1)
    for move in range(20):
        view = match.state.view(seat := match.state.to_move)
        if move % 19 == 0 or match.is_over:
            assert presenter.lay_out(view, seat)
            assert match.is_over or presenter.choice(view, None)
        if match.is_over:
            break
        for event in match.play(choose("random" if move % 10 else "normal", view, rng)):
            game.describe_event(event.seen_by(seat), view, match.names)
    match = Match(match.state, match.seats)  # the history has been replayed once already
    path.write_bytes(to_bytes(match))
    assert from_save(path).state == match.state


@pytest.mark.parametrize(
    ("mutated", "take_up"),
    [
        (save_by_bytes, from_save),
        (save_by_structure, from_save),
        (pack_by_bytes, from_pack),
        (pack_by_structure, from_pack),
    ],
)
def test_a_mutated_file_gives_a_game_or_a_clear_refusal(tmp_path, mutated, take_up):
    refusals = []
    for seed in range(MUTATIONS):
        (path := tmp_path / "file").write_bytes(mutated(Random(seed)))
        try:
            match = take_up(path)
        except BadInput as error:
            refusals.append(str(error))
        else:
            play_on(match, tmp_path / "again")
    assert 0 < len(refusals) < MUTATIONS
    assert [line for line in refusals if not (line.isprintable() and 0 < len(line) < 1000)] == []
