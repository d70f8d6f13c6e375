"""The hand and the draft can be read, and a hand can be put into an order of its holder's own."""

from itertools import combinations

import pytest
from PySide6.QtCore import Qt

from boardgames.core.seats import seat_players
from boardgames.settlers.cards import copies_of
from boardgames.settlers.expansions import EXPANSIONS
from boardgames.settlers.packs import content_with
from boardgames.settlers.words import card_name
from boardgames.ui.render.picture import Art
from boardgames.ui.settlers import places
from boardgames.ui.settlers.card_art import card_face, cost_of
from boardgames.ui.settlers.card_layout import Size, ability_text, lay_out_card
from boardgames.ui.settlers.keys import Card, Sort, Spot
from boardgames.ui.settlers.presenter import SettlersPresenter
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.sprite import Sprite
from tests.settlers.positions import action, gain, plain, player, position, production
from tests.ui.legibility import illegible, prints
from tests.ui.player import texts
from tests.ui.settlers.positions import random_game
from tests.ui.touch_player import TouchPlayer
from tools.gallery.positions import positions

pytestmark = pytest.mark.usefixtures("qapp")

KEPT = [name for name in positions() if name.startswith("settlers")]
SHIFTED = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier


def says_its_ability(picture, card):
    printed = " ".join(text.fitted()[0] for text in texts(picture))
    return " ".join(ability_text(card.design).split()) in " ".join(printed.split())


def icons_on_picture(card, face):
    """Return the areas of the cost's and the raze field's icons, and of the colour marks."""
    window = lay_out_card(card, Size.WORDED).window
    art = (p for p in prints(face.group) if isinstance(p.layer, Art) and p.window is None)
    return [p.area for p in art if window.contains(p.area.center())]


def core_of(icon):
    """Return an icon's area without its empty margin."""
    margin = icon.width() / 6
    return icon.adjusted(margin, margin, -margin, -margin)


def shipped_cards():
    content = content_with([expansion.file for expansion in EXPANSIONS.values()])
    return [copies_of(design)[-1] for design in content.cards]


@pytest.mark.usefixtures("each_language")
def test_every_shipped_card_has_room_for_its_words_its_cost_and_its_raze_field():
    for card in shipped_cards():
        face = card_face(card, "roman", Size.WORDED)
        icons = icons_on_picture(card, face)
        assert says_its_ability(face, card), card_name(card)
        assert not illegible([Sprite("card", face, (0, 0))])
        assert len(icons) == len(cost_of(card)) + len(card.raze) + len(card.design.colours)
        assert not any(a.intersects(b) for a, b in combinations(map(core_of, icons), 2))


def test_a_text_that_has_no_room_gives_way_to_the_formula():
    gains = [gain("2 wood, 2 stone, 2 food, 2 gold, 2 worker")] * 4
    state = position(player(hand=[action("epic", *gains, pay="worker")]), player())
    layout = lay_out_card(state.table.set_up.cards["epic.1"], Size.WORDED)
    assert layout.text is None
    assert layout.rows


def check_that_cards_can_be_read(state):
    """Check the hand and the draft of the player to move, and return the size of the hand."""
    view, cards = state.view(state.to_move), state.table.set_up.cards
    presenter = SettlersPresenter(seat_players(["human"] * state.players))
    shown = presenter.lay_out(view, view.seat)
    if not state.is_over:
        shown += presenter.with_hand_ordering(presenter.choice(view, None), view, print).props
    hand = view.hand if len(view.hand) <= 10 else ()
    for key in (*hand, *(view.looking_at or state.table.offer)):
        sprite = next(sprite for sprite in shown if sprite.key == Card(key))
        assert says_its_ability(sprite.picture, cards[key])
        needed = [*map(core_of, icons_on_picture(cards[key], sprite.picture))]
        needed.append(lay_out_card(cards[key], Size.WORDED).panel)
        for cover in (other for other in shown if other.z > sprite.z):
            area = cover.picture.bounds.translated(*cover.at)
            assert not any(area.intersects(a.translated(*sprite.at)) for a in needed), cover.key
    return len(view.hand)


@pytest.mark.parametrize("name", KEPT)
@pytest.mark.usefixtures("each_language")
def test_in_a_kept_position_ten_hand_cards_and_the_draft_hide_nothing(name):
    state = positions()[name].match().state
    state.hands[state.to_move] = state.hands[state.to_move][:10]
    check_that_cards_can_be_read(state)


@pytest.mark.parametrize(("players", "variants"), [(1, ()), (3, ("pass-along",)), (4, ())])
def test_in_a_played_game_the_hand_and_the_draft_hide_nothing(players, variants):
    steps = enumerate(random_game(players, players, variants=variants))
    sizes = {check_that_cards_can_be_read(match.state) for n, (match, _move) in steps if n % 5 == 0}
    assert len(sizes) > 3


# The order of the hand

MILL = action("mill", gain("vp"), pay="worker", cost="wood")
FARM = production("farm", gain("food"), cost="wood, 2 stone")
VILLA = plain("villa", cost="2 stone", deal="gold")
DEALT = ["mill.1", "villa.1", "farm.1"]


def holding_three(**other):
    """Return a position in which only the mill can be played."""
    return position(player(hand=[MILL, VILLA, FARM], supply="wood"), player(**other))


def order(you):
    sprites = you.sprites(SceneLayer.TABLE).values()
    held = [s for s in sprites if isinstance(s.key, Card) and places.HAND.contains(*s.at)]
    return [sprite.key.key for sprite in sorted(held, key=lambda sprite: sprite.at)]


@pytest.mark.parametrize(
    ("button", "expected"),
    [
        (0, ["farm.1", "villa.1", "mill.1"]),
        (1, ["mill.1", "villa.1", "farm.1"]),
        (2, ["villa.1", "farm.1", "mill.1"]),
    ],
)
def test_the_buttons_sort_by_kind_cost_and_deck(you, button, expected):
    you.sit_down(holding_three())
    you.drag_to(Card("mill.1"), you.place_of(Card("villa.1")))
    you.click(Sort(button))
    assert order(you) == expected


@pytest.mark.parametrize(
    ("card", "onto", "expected"),
    [
        ("mill.1", "farm.1", ["villa.1", "farm.1", "mill.1"]),
        ("farm.1", "villa.1", ["mill.1", "farm.1", "villa.1"]),
        ("farm.1", "farm.1", DEALT),
    ],
)
def test_any_card_can_be_dragged_along_the_hand_and_that_is_no_move(you, card, onto, expected):
    you.sit_down(holding_three())
    you.drag_to(Card(card), you.place_of(Card(onto)))
    you.settle()
    assert order(you) == expected
    assert (you.played, list(you.match.state.hands[0])) == ([], DEALT)
    assert not you.leftovers()


def test_a_finger_drags_a_card_along_the_hand(qtbot, window):
    you = TouchPlayer(qtbot, window).sit_down(holding_three())
    for card in ("farm.1", "villa.1", "mill.1"):
        you.touch(you.pixel_on(Card(card)))
    you.let_go()
    assert order(you) == ["farm.1", "mill.1", "villa.1"]


def test_the_keys_move_the_card_in_the_ring_as_far_as_the_end(you):
    you.sit_down(holding_three())
    while you.view.keyboard.ringed != Card("mill.1"):
        you.press(Qt.Key.Key_Tab)
    for place in (1, 2, 2):
        you.press(Qt.Key.Key_Right, SHIFTED)
        assert order(you).index("mill.1") == place
    you.press(Qt.Key.Key_Left, Qt.KeyboardModifier.ShiftModifier)
    you.press(Qt.Key.Key_Left, SHIFTED)
    assert order(you) == ["farm.1", "villa.1", "mill.1"]
    assert you.view.keyboard.ringed == Card("farm.1")


def test_the_lists_in_words_sort_the_hand_and_follow_its_order(you):
    you.sit_down(holding_three())
    you.shortcut("F2")
    rows = you.window.table.words_panel.list.contents.rows
    you.controller.perform(next(row.action for row in rows if "by kind" in row.text))
    sections = you.controller.presenter.describe(you.controller.session.view()).sections()
    hand = next(section for section in sections if section.title == "Your hand")
    assert [fact.text for fact in hand.facts] == ["Farm", "Villa", "Mill"]


def test_the_order_outlasts_a_move_its_undo_and_a_change_of_language(you, speak):
    you.sit_down(holding_three(), free_undo=True)
    you.click(Sort(0))
    you.drag(Card("mill.1"), Spot.EMPIRE)
    assert order(you) == ["farm.1", "villa.1"]
    you.shortcut("Ctrl+Z")
    you.window.preferences.change(language="de")
    you.qtbot.waitUntil(lambda: "Kosten" in you.words())
    assert order(you) == ["farm.1", "villa.1", "mill.1"]


def test_each_person_has_their_own_order_and_a_closed_curtain_shows_none(you):
    you.sit_down(holding_three(hand=[MILL, FARM]), ["human", "human"])
    closed = you.sprites(SceneLayer.TABLE)
    assert Sort(0) not in you.sprites()
    you.click("Show my cards")
    you.click(Sort(0))
    presenter, state = you.controller.presenter, you.match.state
    assert presenter.lay_out(state.view(None), 0) == list(closed.values())
    fresh = SettlersPresenter(presenter.seats)
    assert presenter.lay_out(state.view(1), 1) == fresh.lay_out(state.view(1), 1)


def test_a_card_that_cannot_be_played_says_why_when_it_is_dropped_outside_the_hand(you):
    you.sit_down(holding_three())
    you.drag_to(Card("farm.1"), (500, 500))
    assert "2 more stone" in you.prompt
    assert order(you) == DEALT


def test_the_hand_can_be_sorted_while_a_warning_is_open(you):
    you.sit_down(holding_three())
    you.click("Pass")
    you.click(Sort(0))
    assert (order(you)[0], you.played) == ("farm.1", [])
