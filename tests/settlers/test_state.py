"""What a seat may see, which events stop a fair undo, and that values cannot alter a match."""

import contextlib
import json
import random
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cached_property

import pytest
from pydantic import BaseModel

from boardgames import Match, load, new_game, save
from boardgames.core.rng import Rng
from boardgames.settlers import words
from tests.settlers.playing import alone, choices, match_at, play
from tests.settlers.positions import BARBARIANS, do, feature, gain, player
from tests.settlers.sample_cards import BARN, HUT, RUIN, VILLA, tool


def learners(events, players=2):
    return [seat for seat in range(players) if any(event.reveals(seat) for event in events)]


def test_a_view_holds_the_own_hand_and_only_the_backs_of_others():
    state = match_at(player(hand=[HUT]), player(hand=[BARN, VILLA])).state
    view = state.view(0)
    assert (view.hand, view.hand_backs[1]) == (("hut.1",), ("common", BARBARIANS))
    assert "barn.1" not in repr(view)
    assert "hut.1" not in repr(state.view(None))


def test_a_drawn_card_is_news_only_to_its_owner():
    match = alone(built=[tool(gain("common_card"))])
    assert learners(play(match, "activate tool")) == [0]


def test_a_card_played_from_the_hand_is_news_only_to_the_others():
    assert learners(play(alone(hand=[HUT]), "build hut")) == [1]


def test_cards_that_are_tucked_or_laid_as_a_foundation_are_shown():
    archive = feature("archive", standing=do("tuck", enough=1, bonus=1))
    match = alone(built=[archive, tool(do("lay_foundation"))], hand=[HUT, BARN])
    assert learners(play(match, "tuck hut under archive")) == [1]
    assert learners(play(match, "activate tool")) == [1]
    assert {"hut.1", "barn.1"} <= set(match.state.view(1).table.open_cards())


def test_a_choice_from_the_hand_is_asked_even_if_only_one_card_fits():
    match = alone(built=[tool(do("build_without_house"))], hand=[RUIN])
    play(match, "activate tool")
    assert choices(match) == {"ruin"}


def test_a_guessed_hand_that_holds_no_such_card_still_has_a_move():
    match = alone(built=[tool(do("build_without_house"))], hand=[RUIN])
    play(match, "activate tool")
    guess = match.state.view(1).sample(Rng.seeded(1))
    assert list(map(str, guess.legal_moves())) == ["decline"]
    guess.apply(guess.legal_moves()[0])
    assert not guess.mid_action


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
