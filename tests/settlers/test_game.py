"""The material, and how a game begins."""

from collections import Counter

import pytest

from boardgames import Match, load, new_game, save
from boardgames.settlers.table import ATTACK, ATTACK_CARDS
from tests.settlers.positions import FACTIONS


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_each_player_starts_with_two_cards_of_each_deck_and_the_first_rounds_card(players):
    state = new_game("settlers", players=players, seed=3)
    factions = state.table.set_up.factions
    assert len(set(factions)) == players
    for faction, backs in zip(factions, state.view(None).hand_backs, strict=False):
        assert Counter(backs) == {faction: 3, "common": 2}
    assert (state.round, state.scores) == (1, [0] * players)


def test_the_common_deck_has_84_cards_and_each_faction_deck_30():
    decks = new_game("settlers", players=4, seed=3).table.set_up.decks
    assert {deck: len(cards) for deck, cards in decks.items()} == {
        "common": 84,
        **dict.fromkeys(FACTIONS, 30),
    }


def test_any_seat_may_be_first_and_opens_the_draft():
    states = [new_game("settlers", players=3, seed=seed) for seed in range(20)]
    assert {state.table.first for state in states} == {0, 1, 2}
    assert all(state.to_move == state.table.first for state in states)


def test_factions_are_given_out_in_seat_order():
    state = new_game("settlers", players=2, seed=1, factions=["japanese", "romans"])
    assert [empire.faction for empire in state.table.empires] == ["japanese", "romans"]


@pytest.mark.parametrize("decks", ["all", "random"])
def test_a_second_copy_of_a_faction_has_a_deck_of_its_own_and_is_saved(decks, tmp_path):
    state = new_game("settlers", seed=1, factions=["barbarians", "barbarians-2"], decks=decks)
    set_up = state.table.set_up
    first, second = (set_up.decks[faction] for faction in set_up.factions)
    assert len({*first, *second}) == 60
    assert set_up.boards[1].name == {"en": "Barbarians 2", "de": "Barbaren 2"}
    assert all(set_up.cards[card].design.picture.startswith("barbarian-") for card in second)
    save(Match(state), file := tmp_path / "twins.boardgame")
    assert load(file).state == state


@pytest.mark.parametrize(
    ("players", "options", "complaint"),
    [
        (5, {}, "1 to 4 players"),
        (2, {"factions": ["romans", "romans"]}, "faction of their own"),
        (2, {"factions": ["romans", "vikings"]}, "vikings"),
        (2, {"variants": ["warlike"]}, "warlike"),
        (1, {"variants": ["peaceful"]}, "two to four"),
        (1, {"variants": ["pass-along"]}, "two to four"),
    ],
)
def test_an_impossible_set_up_is_refused(players, options, complaint):
    with pytest.raises(ValueError, match=complaint):
        new_game("settlers", players=players, seed=1, **options)


def test_a_solo_game_has_sixteen_attack_cards_of_which_one_starts_the_line():
    state = new_game("settlers", players=1, seed=1)
    goods = {"wood": 3, "gold": 3, "card": 3, "stone": 2, "worker": 2, "vp": 2, "food": 1}
    assert Counter(ATTACK_CARDS.values()) == goods
    assert (len(state.table.empires[1].deals), len(state.decks[ATTACK])) == (1, 15)
