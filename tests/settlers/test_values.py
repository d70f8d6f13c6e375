"""What a match hands out is a value: it cannot alter the match, and it compares by content."""

import contextlib
import json
import random
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cached_property

import pytest
from pydantic import BaseModel

from boardgames import Match, load, new_game, save
from boardgames.settlers import words

PACK = """
format = 1
name = "Names"
deck = "common"

[[card]]
name = { fr = "Moulin", de = "Mühle" }
kind = "feature"
"""


def play_at_random(match, moves):
    """Return all the moves that were on offer and all the events."""
    handed_out, choose = [], random.Random(1).choice
    for _move in range(moves):
        legal = match.state.legal_moves()
        handed_out += [legal, match.play(choose(legal))]
    return handed_out


def attributes(value):
    """Return the names of the fields and the cached properties of a record."""
    if isinstance(value, BaseModel):
        return list(type(value).model_fields)
    if not is_dataclass(value):
        return []
    cached = [name for name, x in vars(type(value)).items() if isinstance(x, cached_property)]
    return [field.name for field in fields(value)] + cached


def reachable(root):
    """Return every object inside `root`, by its id."""
    found, waiting = {}, [root]
    while waiting:
        if id(value := waiting.pop()) not in found:
            found[id(value)] = value
            waiting += [getattr(value, name) for name in attributes(value)]
            if isinstance(value, Mapping):
                waiting += value.values()
            elif isinstance(value, list | tuple | set | frozenset):
                waiting += value
    return found


def is_mutable(value):
    for name in attributes(value):
        with contextlib.suppress(AttributeError, ValueError):
            setattr(value, name, getattr(value, name))
            return True
    return isinstance(value, list | dict | set)


@pytest.mark.parametrize("players", [1, 3])
def test_nothing_that_is_handed_out_shares_a_mutable_object_with_the_match(players):
    match = Match(new_game("settlers", players, seed=4))
    handed_out = play_at_random(match, 40)
    state = match.state
    handed_out += [state.copy(), state.view(0), state.view(None), state.scores, state.winners]
    own, others = reachable([state, match.history, state.legal_moves()]), reachable(handed_out)
    assert {type(own[key]) for key in own.keys() & others.keys() if is_mutable(own[key])} == set()


@pytest.mark.parametrize("players", [1, 3])
def test_a_save_with_sorted_keys_loads_to_the_same_game(tmp_path, players):
    pack, file = tmp_path / "names.toml", tmp_path / "game.boardgame"
    pack.write_text(PACK, encoding="utf-8")
    match = Match(new_game("settlers", players, seed=4, packs=[pack]))
    play_at_random(match, 30)
    save(match, file)
    file.write_text(json.dumps(json.loads(file.read_bytes()), sort_keys=True), encoding="utf-8")

    loaded = load(file)
    assert (loaded.state, loaded.history) == (match.state, match.history)
    assert [loaded.state.view(n) for n in (0, None)] == [match.state.view(n) for n in (0, None)]
    assert repr(loaded.state) == repr(match.state)  # Even the dictionaries have the same order.
    assert words.card_name(loaded.state.table.set_up.cards["moulin.1"]) == "Moulin"
    assert play_at_random(loaded, 10) == play_at_random(match, 10)
