"""Building a deck in the window, and playing with it."""

from collections import Counter

import pytest
from PySide6.QtCore import Qt

from boardgames.settlers.decks import ALL, RANDOM, SHAPE, Deck
from boardgames.settlers.packs import standard_content
from boardgames.storage.folders import packs_folder
from boardgames.ui.settlers.own_decks import own_decks
from boardgames.ui.settlers.workshop.deck_builder import DeckBuilder
from tests.ui.settlers.workshop.test_browser import install
from tests.ui.settlers.workshop.test_editor import accept_offer

LEFT = Qt.MouseButton.LeftButton
HUT = """format = 1
name = "Huts"
[[card]]
name = "Hut"
deck = "barbarians"
kind = "production"
effect = "wood"
"""


@pytest.fixture
def builder(window):
    window.workshops.show("decks")
    return window.page


def click_card(qtbot, builder, copies, *, held):
    """Click the first card of so many copies that is in the deck, or that is not."""
    entries = builder.cards.entries
    entry = next(e for e in entries if e.copies == copies and builder.holds(e) == held)
    builder.grid.scrollTo(index := builder.cards.index(entries.index(entry)))
    qtbot.mouseClick(builder.grid.viewport(), LEFT, pos=builder.grid.visualRect(index).center())
    return entry.id


def designs_of(window, seat):
    set_up = window.session.match.state.table.set_up
    return Counter(set_up.cards[key].design.id for key in set_up.decks[set_up.factions[seat]])


def test_a_deck_is_changed_named_kept_and_played(qtbot, window, builder):
    added = click_card(qtbot, builder, 3, held=False)
    assert (builder.counts[3].text(), builder.play.isEnabled()) == ("4 of 3", False)
    assert builder.status.text() == "Take out 1 card marked ×3."
    entries = [e for e in builder.cards.entries if e.copies == 3 and e.id != added]
    builder.grid.setCurrentIndex(builder.cards.index(builder.cards.entries.index(entries[0])))
    qtbot.keyClick(builder.grid, Qt.Key.Key_Space)
    builder.name.selectAll()
    qtbot.keyClicks(builder.name, "<b>Mine & yours")
    builder.play.click()
    assert [deck.name for deck in own_decks().values()] == ["<b>Mine & yours"]
    assert window.page.options.decks[0].currentText() == "<b>Mine & yours"
    window.page.start.click()
    assert designs_of(window, 0)[added] == 3
    assert entries[0].id not in designs_of(window, 0)
    assert designs_of(window, 0).total() == 30


def test_filling_up_keeps_the_latest_choice_and_can_be_undone(qtbot, window, builder):
    added = click_card(qtbot, builder, 2, held=False)
    click_card(qtbot, builder, 1, held=True)
    before = builder.document.value
    builder.fill.click()
    assert builder.play.isEnabled()
    assert added in builder.document.value.cards
    window.menu_actions.undo.trigger()
    assert builder.document.value == before
    assert not builder.play.isEnabled()


def test_an_unfinished_deck_is_kept_and_the_form_says_why_it_cannot_be_played(
    qtbot, window, builder
):
    click_card(qtbot, builder, 1, held=True)
    builder.left.emit()
    (file,) = own_decks()
    window.open(file)
    window.page.start.click()
    assert window.session is None
    assert "This one has 3, 6 and 8." in window.notice.text


def test_decks_are_made_switched_and_deleted_without_loss(window, builder):
    for faction in (1, 2):
        window.page.new.menu().actions()[faction].trigger()
    assert [deck.name for deck in own_decks().values()] == ["Deck 1", "Deck 2"]
    window.page.decks.itemClicked.emit(window.page.decks.item(0))
    gone = window.page.document.value
    window.page.delete.click()
    assert [deck.name for deck in own_decks().values()] == ["Deck 2"]
    assert window.page.name.text() == "Deck 2"
    accept_offer(window)
    assert window.page.document.value == gone
    assert [deck.name for deck in own_decks().values()] == ["Deck 1", "Deck 2"]
    assert len(window.pages.all(DeckBuilder)) == 1


def test_a_deck_ticks_the_pack_that_it_takes_a_card_from(qtbot, window):
    packs_folder().mkdir(parents=True)
    (packs_folder() / "huts.toml").write_text(HUT)
    window.workshops.show("decks")
    builder = window.page
    click_card(qtbot, builder, 1, held=True)
    builder.grid.clicked.emit(
        builder.cards.index([e.id for e in builder.cards.entries].index("hut"))
    )
    builder.play.click()
    window.page.start.click()
    assert designs_of(window, 0)["hut"] == 1


def test_a_seat_gives_up_its_deck_with_its_faction(window, builder):
    builder.play.click()
    options = window.page.options
    assert options.factions[0].currentData() == "barbarians"
    options.choose_faction(options.factions[1], "barbarians")
    assert options.decks[0].choice == ALL


def test_a_computer_gets_a_new_deck_each_game_and_keys_never_leave_the_form(qtbot, window):
    window.show_form("settlers")
    form = window.page
    for _press in range(3):
        qtbot.keyClick(form.options.decks[1], Qt.Key.Key_Down)
    assert (window.page, form.options.decks[1].choice) == (form, RANDOM)
    form.start.click()
    assert Counter(designs_of(window, 1).values()) == SHAPE
    window.show_form("settlers")
    assert window.page.options.decks[1].choice == RANDOM


@pytest.mark.qt_log_ignore("This plugin does not support")
def test_the_open_list_leads_to_the_builder(qtbot, window):
    window.show_form("settlers")
    box = window.page.options.decks[0]
    box.showPopup()
    for key in (Qt.Key.Key_End, Qt.Key.Key_Return):
        qtbot.keyClick(box.view(), key)
    assert isinstance(window.page, DeckBuilder)
    assert box.choice == ALL


def test_a_packs_version_of_a_card_shows_only_while_the_deck_needs_that_pack(qtbot, window):
    triple = next(d for d in standard_content().cards if (d.deck, d.count) == ("barbarians", 3))
    card = HUT[HUT.index("[[card]]") :].replace('"Hut"', f'"Lone"\nid = "{triple.id}"')
    packs_folder().mkdir(parents=True)
    (packs_folder() / "huts.toml").write_text(HUT + card)
    window.workshops.show("decks")
    builder, ids = window.page, [entry.id for entry in window.page.cards.entries]
    assert builder.play.isEnabled()
    assert builder.cards.entries[ids.index(triple.id)].design == triple
    builder.grid.clicked.emit(builder.cards.index(ids.index("hut")))
    assert builder.cards.entries[ids.index(triple.id)].name == "Lone"
    assert builder.counts[3].text() == "2 of 3"
    builder.fill.click()
    builder.play.click()
    window.page.start.click()
    assert (designs_of(window, 0)["hut"], designs_of(window, 0).total()) == (1, 30)


def test_cards_that_a_needed_pack_takes_out_of_the_game_are_named(window):
    packs_folder().mkdir(parents=True)
    (packs_folder() / "huts.toml").write_text('replace = "barbarians"\n' + HUT)
    window.workshops.show("decks")
    cards = window.page.cards
    window.page.grid.clicked.emit(cards.index([e.id for e in cards.entries].index("hut")))
    assert "takes these cards out of the game" in window.page.status.text()


def test_the_builder_opens_on_the_faction_of_the_seat(window):
    window.show_form("settlers")
    options = window.page.options
    for seat, faction in enumerate(("romans", "japanese")):
        options.choose_faction(options.factions[seat], faction)
        options.decks[seat].builder_wanted.emit()
        assert window.page.document.value.faction == faction
        window.page.left.emit()


def test_start_ticks_the_pack_that_a_deck_needs(window, tmp_path):
    card = '[[card]]\nname = "Arch"\ndeck = "romans"\nkind = "production"\neffect = "gold"'
    install(mine=f'format = 2\nname = "Mine"\n{card}')
    romans = [design for design in standard_content().cards if design.deck == "romans"]
    romans.remove(next(design for design in romans if design.count == 1))
    deck = Deck(format=1, name="D", faction="romans", cards=("arch", *(d.id for d in romans)))
    (file := tmp_path / "d.deck.json").write_bytes(deck.encoded())
    window.show_form("settlers")
    window.page.options.decks[0].choose(file)
    window.page.start.click()
    assert "arch.1" in window.session.match.state.table.set_up.card_set.cards
