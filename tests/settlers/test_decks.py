"""Deck building: the rule, a deck drawn by lot, and a deck's file in a new game."""

from collections import Counter
from pathlib import Path

import pytest

import boardgames
from boardgames.cli import main
from boardgames.core.errors import BadInput
from boardgames.core.rng import Rng
from boardgames.settlers import decks
from boardgames.settlers.decks import Deck
from boardgames.settlers.packs import pool_with, standard_content, standard_pool

RELEASED = Path(__file__).parents[1] / "saves" / "format-1.deck.json"
FACTIONS = [faction.id for faction in standard_content().factions]


def designs_of(state, seat):
    set_up = state.table.set_up
    return Counter(set_up.cards[key].design.id for key in set_up.decks[set_up.factions[seat]])


def deck_file(tmp_path, cards, faction="romans"):
    path = tmp_path / "mine.deck.json"
    path.write_bytes(Deck(format=1, name="Mine", faction=faction, cards=cards).encoded())
    return path


def roman_deck(seed=1):
    return decks.draw_deck(decks.choices(standard_pool(), "romans"), Rng.seeded(seed))


@pytest.mark.parametrize("faction", FACTIONS)
def test_a_standard_deck_has_the_shape_and_the_expansion_adds_choices(faction):
    standard = [design for design in standard_content().cards if design.deck == faction]
    offered = decks.choices(standard_pool(), faction).values()
    assert decks.shape_warning(standard) is None
    assert all(decks.shape_of(offered)[copies] > wanted for copies, wanted in decks.SHAPE.items())


def test_random_decks_are_legal_follow_the_seed_and_leave_the_common_cards_alone():
    seen = set()
    for seed in range(12):
        state = boardgames.new_game("settlers", players=4, seed=seed, decks="random")
        again = boardgames.new_game("settlers", players=4, seed=seed, decks=["Random"] * 4)
        assert state.decks == again.decks
        assert state.table.set_up.card_set.is_standard("common")
        for seat in range(4):
            assert Counter(designs_of(state, seat).values()) == {3: 3, 2: 6, 1: 9}
            seen.add(frozenset(designs_of(state, seat)))
    assert len(seen) > 40


def test_a_deck_brings_its_faction_and_the_other_seat_keeps_all_its_cards(tmp_path):
    path = deck_file(tmp_path, roman_deck())
    state = boardgames.new_game(
        "settlers", players=2, seed=3, decks=[None, path], packs="deep-roots"
    )
    assert state.table.set_up.factions[1] == "romans"
    assert set(designs_of(state, 1)) == set(roman_deck())
    assert (designs_of(state, 0).total(), designs_of(state, 1).total()) == (40, 30)


def test_a_game_outlives_its_deck(tmp_path):
    path = deck_file(tmp_path, roman_deck())
    match = boardgames.Match(boardgames.new_game("settlers", players=1, seed=3, decks=path))
    for _move in range(30):
        match.play(match.state.legal_moves()[0])
    boardgames.save(match, tmp_path / "game.boardgame")
    path.unlink()
    assert boardgames.load(tmp_path / "game.boardgame").state.decks == match.state.decks


def test_the_released_file_can_be_played():
    state = boardgames.new_game("settlers", players=1, seed=1, decks=RELEASED)
    assert set(designs_of(state, 0)) == set(decks.read_deck(RELEASED).cards)


def test_drawing_completes_a_deck_that_was_begun():
    offered, begun = decks.choices(standard_pool(), "romans"), roman_deck()[:7]
    drawn = decks.draw_deck(offered, Rng.seeded(5), begun)
    assert drawn[:7] == begun
    assert decks.shape_warning(offered[card] for card in drawn) is None


def test_a_replaced_deck_gets_nothing_from_the_expansion(tmp_path):
    pack = tmp_path / "box.toml"
    pack.write_text(
        'format = 1\nname = "Box"\nreplace = "romans"\n'
        '[[card]]\nname = "Hut"\ndeck = "romans"\nkind = "production"\neffect = "wood"\ncopies = 3'
    )
    with pytest.raises(BadInput, match=r"Romans: no deck .* This one has 1, 0 and 0\."):
        boardgames.new_game("settlers", players=1, factions="romans", packs=pack, decks="random")


@pytest.mark.parametrize(
    ("change", "options", "message"),
    [
        (lambda cards: cards[1:], {}, "“Mine” cannot be played. A built deck has 3 designs"),
        (lambda cards: [*cards[1:], cards[1]], {}, "names a card twice"),
        (lambda cards: [*cards, "net-loft"], {}, "needs a pack .* net-loft"),
        (list, {"factions": "japanese"}, "belongs to the faction 'romans', not 'japanese'"),
        (list, {"players": 2}, "one deck for each player: 2, not 1"),
    ],
)
def test_a_deck_that_does_not_fit_is_refused(tmp_path, change, options, message):
    path = deck_file(tmp_path, change(roman_deck()))
    with pytest.raises(BadInput, match=message):
        boardgames.new_game("settlers", **{"players": 1, "decks": [path]} | options)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        ("{", "not valid JSON"),
        ("[]", "dictionary"),
        ('{"format": 2, "sideboard": []}', "it has format 2"),
        ('{"format": 1, "name": "A", "cards": []}', "faction"),
    ],
)
def test_a_damaged_file_is_named_with_the_cause(tmp_path, text, cause):
    (path := tmp_path / "a.deck.json").write_text(text)
    with pytest.raises(BadInput, match=rf"a\.deck\.json: .*{cause}"):
        decks.read_deck(path)


def test_a_replaced_deck_gets_no_expansion_cards_even_if_a_card_keeps_its_standard_id(tmp_path):
    kept = next(design.id for design in standard_content().cards if design.deck == "romans")
    card = f'{{name = "Mine", id = "{kept}", deck = "romans", kind = "feature"}}'
    (file := tmp_path / "p.toml").write_text(
        f'format = 2\nname = "P"\nreplace = "romans"\ncard = [{card}]'
    )
    assert list(decks.choices(pool_with([file]), "romans")) == [kept]


def test_check_reads_a_deck(tmp_path, capsys):
    assert main(["check", str(deck_file(tmp_path, roman_deck()))]) == 0
    assert "Romans" in capsys.readouterr().out
    assert main(["check", str(deck_file(tmp_path, roman_deck()[1:]))]) != 0
    assert "cannot be played" in capsys.readouterr().err


def test_a_deck_that_was_typed_may_give_names_in_place_of_ids(tmp_path):
    text = '{"format": 1, "name": "A", "faction": " Romans", "cards": ["Chisel Yard"]}'
    (path := tmp_path / "a.deck.json").write_text(text)
    deck = decks.read_deck(path)
    assert (deck.faction, deck.cards) == ("romans", ("chisel-yard",))
