"""The table promises only what a move brings, in words that the rule book knows."""

import pytest
from PySide6.QtWidgets import QLabel

from boardgames.core.i18n import _
from boardgames.games import find_game
from boardgames.settlers import moves as m
from boardgames.settlers import steps as s
from boardgames.settlers import words
from boardgames.settlers.card_text import unbuilt
from boardgames.settlers.goods import Good
from boardgames.settlers.move_text import describe_moves
from boardgames.ui.app.new_game import FormState, NewGameForm
from boardgames.ui.pages.rules_chapter import find_words, plain_text
from boardgames.ui.settlers import art, prompts
from boardgames.ui.settlers.card_art import cost_width
from boardgames.ui.settlers.card_labels import name_of, partly_covered
from boardgames.ui.settlers.card_layout import Size, picture_window
from boardgames.ui.settlers.tooltips import preview
from boardgames.ui.table import common_art
from boardgames.ui.table.scene import SceneLayer
from tests.plans import advice_for
from tests.settlers.positions import (
    action,
    at,
    do,
    feature,
    gain,
    plain,
    player,
    position,
    production,
)
from tests.ui.player import texts
from tests.ui.settlers.positions import CASES

MILL = production("mill", gain("2 food"), cost="wood", raze="stone", deal="gold")
LIBRARY = feature("library", standing=do("tuck", enough=3, bonus=5))
VAULT = feature("vault", standing=do("hoard", steps=[[2, 3]]))


def test_the_list_of_moves_gives_a_cards_ability_only_for_building_it():
    state = position(player(hand=[MILL], built=[LIBRARY], supply="wood, sword"), player())
    worded = describe_moves(state.view(0), ["Ann", "Bob"])
    assert {m.MakeDeal, m.Raze, m.TuckCard} <= set(map(type, worded))
    assert [type(move) for move in worded if "2 food" in worded[move].detail] == [m.Build]


def test_a_missing_ability_is_not_read_out():
    state = position(player(hand=[plain("hut")]), player())
    assert "ability" not in unbuilt(state.table.set_up.cards["hut.1"])


@pytest.mark.parametrize(("hoard", "is_full"), [("food", False), ("2 food", True)])
def test_a_full_hoard_says_so_and_is_no_reason_not_to_pass(hoard, is_full):
    state = position(player(built=[at(VAULT, hoard=hoard)], supply="food"), player())
    hoarding = next(move for move in state.legal_moves() if isinstance(move, m.HoardGood))
    assert ("Adding more scores no points" in preview(state, [hoarding]).text) == is_full
    assert (prompts.left_undone(state.table, state.legal_moves()) is None) == is_full


def test_the_prompt_speaks_of_no_glow_when_only_tucking_is_left():
    state = position(player(hand=[MILL, MILL], built=[LIBRARY], supply="sword"), player())
    state.apply(m.Raze("mill.1"))
    assert prompts.turn(state.table, state.legal_moves()).startswith("Tuck a hand card")


def test_a_hint_counts_an_answer_that_repeats():
    port = action("port", do("gain_deal_good"), pay="worker", uses=2)
    deals = [plain("inn", deal="vp"), MILL]
    state = position(player(built=[port], deals=deals, supply="2 worker"), player())
    advice = advice_for(state, "activate port.1 twice", *["choose deal inn.1"] * 2)
    assert advice.instructions[0].text == "Use Port twice. Take 1 VP from one of your deals, twice."


def test_a_trade_shows_what_is_given_and_what_is_gained(you):
    you.sit_down(CASES[s.Trade][0]())
    trade = you.match.state.table.agenda[-1].part
    labels = {f"{words.amount(g, 1)} → {words.amount(Good.VP, trade.vp)}" for g in trade.goods}
    assert labels <= set(you.words(SceneLayer.PROPS))


def test_the_form_and_the_table_give_the_goal_of_a_solo_game(you, qtbot, window):
    qtbot.addWidget(
        form := NewGameForm(
            find_game("settlers"), FormState({}), window.menu_actions, window.renderer
        )
    )
    for players in (1, 2):
        form.counts.button(players).click()
        notes = [note.text() for note in form.findChildren(QLabel)]
        assert (words.solo_goal() in notes) == (players == 1)
    assert words.solo_goal() in you.sit_down(position(player())).words(SceneLayer.TABLE)


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_rule_book_knows_each_label_of_the_table(you, speak, language):
    speak(language)
    you.sit_down(position(player()))
    captions = {text for text in you.words(SceneLayer.TABLE) if not any(map(str.isdigit, text))}
    names = words.name(you.match.state.table.set_up.boards[0].name), you.match.seats[0].label
    no_cards = (text.text for text in texts(common_art.empty_hand()))
    labels = captions - {*names, words.solo_goal(), *no_cards} | {_("{n} at end").format(n="")}
    assert len(labels) >= 12
    you.shortcut("F1")
    paragraphs = "\n".join(map(plain_text, you.window.page.book.chapters)).splitlines()
    assert not {
        label for label in labels if not any(find_words(text, label) for text in paragraphs)
    }


@pytest.mark.parametrize("showing", range(56, 130, 6))
def test_a_covered_hand_cards_raze_field_keeps_off_its_cost(qapp, showing):
    set_up = position(player(hand=["cider-grove"]), player()).table.set_up
    key = "cider-grove.1"
    card, face = set_up.cards[key], art.face(set_up, key, Size.HAND)
    covered = partly_covered(face, name_of(set_up, key), card, showing, upright=True)
    _name, *fields = covered.layers[len(face.layers) :]
    cost_ends = picture_window(Size.HAND).left() + cost_width(card, Size.HAND)
    assert all(field.bounds().left() >= cost_ends - 0.01 for field in fields)
    assert fields or showing < 70
