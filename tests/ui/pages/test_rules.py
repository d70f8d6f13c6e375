"""Tests of the rule book: the ways to open it, its search, its keys and its figures."""

from itertools import combinations

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QAccessible, QDesktopServices
from PySide6.QtWidgets import QApplication

import boardgames
from boardgames.core.rng import Rng
from boardgames.core.rule_book import book_file, read, rule_book
from boardgames.settlers.agenda import DECISIONS
from boardgames.settlers.moves import Build, PickCard
from boardgames.settlers.steps import Phase
from boardgames.ui.games import PRESENTERS
from boardgames.ui.pages.rules import RulesPage
from boardgames.ui.render.figures import WIDTH
from boardgames.ui.render.picture import Text
from boardgames.ui.table.choice import Command
from boardgames.ui.table.common_art import CURTAIN
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.summary_card import summary_card
from boardgames.ui.utopia.keys import Spot
from boardgames.ui.widgets.style import SMALLEST_WINDOW
from tests.core.test_rule_book import editions, sections
from tests.ui.app.test_labels import unreadable
from tests.ui.legibility import SMALLEST_TEXT, hidden, illegible, prints
from tests.ui.positions import KILNS, PRINCE, pick, prince_to_move, welcoming


def look_up(player):
    player.shortcut("F1")
    assert isinstance(player.window.page, RulesPage)
    return player.window.page.book


@pytest.fixture
def book(player):
    return look_up(player)


def listed(book):
    items = map(book.contents.item, range(book.contents.count()))
    return [item.text() for item in items if not item.isHidden()]


def marks(book):
    return [mark.cursor.selectedText() for mark in book.chapter_view.extraSelections()]


def is_in_view(chapter_view):
    return chapter_view.viewport().rect().contains(chapter_view.cursorRect())


def test_on_the_shelf_one_chooses_the_game_and_the_rule_set(player):
    player.push_button("Rules")
    page = player.window.page
    page.games.setCurrentText("Imperial Settlers")
    page.book.look_up("deal")
    assert "A deal is free" in page.book.chapter_view.toPlainText()
    scrolled = page.book.chapter_view.verticalScrollBar().value()
    page.rule_sets.setCurrentText("Published rule book")
    assert "A deal costs 1 food" in page.book.chapter_view.toPlainText()
    assert page.book.chapter_view.verticalScrollBar().value() == scrolled > 0
    assert {"The solo game", "Variants"} < set(listed(page.book))
    player.shortcut("F1")
    player.shortcut("Esc")
    assert player.window.page is player.window.shelf


def test_a_form_leads_to_the_book_of_its_game_and_waits(player):
    player.window.show_form("settlers")
    form = player.window.page
    assert look_up(player).title.text() == "Imperial Settlers"
    player.shortcut("Esc")
    assert player.window.page is form


def test_a_table_has_its_own_rules_and_says_so(player):
    player.sit_down(boardgames.new_game("settlers", 2, 1, "full", variants=["peaceful"]))
    book, page = look_up(player), player.window.page
    assert (
        page.edition_label.text()
        == "For the game on the table: Published rule book · 2 players · Peaceful"
    )
    assert page.games.isHidden()
    assert page.rule_sets.isHidden()
    assert "The solo game" not in listed(book)


def test_f1_opens_the_present_rule_and_esc_returns_to_the_waiting_game(player):
    player.sit_down(prince_to_move())
    chapter_view = look_up(player).chapter_view
    assert (chapter_view.section, is_in_view(chapter_view), chapter_view.hasFocus()) == (
        "play",
        True,
        True,
    )
    player.shortcut("Esc")
    assert player.window.page is player.window.table
    player.drag(PRINCE, KILNS)
    assert len(player.played) == 1


@pytest.mark.parametrize(
    ("position", "piece", "section"),
    [(prince_to_move, PRINCE, "move"), (welcoming, Spot.BAG, "surprise")],
)
def test_f1_explains_the_piece_in_the_hand(player, position, piece, section):
    player.sit_down(position()).click(piece)
    chapter_view = look_up(player).chapter_view
    assert (chapter_view.section, is_in_view(chapter_view)) == (section, True)
    player.shortcut("Esc")
    assert player.played == []


def asked_for_a_house():
    """Play until someone must choose a location to give up, and return that state."""
    state = boardgames.new_game("settlers", 2, 3)
    while not (state.mid_action and isinstance(state.legal_moves()[0], PickCard)):
        legal = state.legal_moves()
        state.apply(next((move for move in legal if isinstance(move, Build)), legal[-1]))
    return state


def test_behind_a_closed_curtain_f1_reveals_only_the_phase(player):
    player.sit_down(asked_for_a_house(), ["human", "human"])
    assert look_up(player).chapter_view.section == "actions"
    player.shortcut("Esc")
    assert player.controller.session.viewer is None
    player.click(CURTAIN)
    assert look_up(player).chapter_view.section == "build"


def test_the_summary_card_is_read_out_and_leads_to_the_book(player, heard):
    player.sit_down(prince_to_move()).shortcut("Shift+F1")
    assert "Rules: Summary sheet" in player.words(SceneLayer.SUMMARY)
    assert "Recall: For one card, take a prince back" in heard()[-1]
    player.click(Command.RULES)
    assert player.window.page.book.chapter_view.section == "play"
    player.shortcut("Esc")
    assert not player.sprites(SceneLayer.SUMMARY)
    player.click(Command.HELP)
    look_up(player)
    player.shortcut("Esc")
    assert not player.sprites(SceneLayer.SUMMARY)


def test_a_search_lists_its_chapters_and_steps_through_the_hits(player, qtbot, book, heard):
    everything = listed(book)
    qtbot.keyClicks(book.search, "ANCHOR")
    assert (listed(book), marks(book)) == (["The city (1)"], ["anchor"])
    assert heard()[-1].splitlines()[-1] == book.hit_count.text() == "1 match."
    book.search.setText("disgráce")
    assert listed(book) == ["Phase 2: Develop the city (3)", "Our rulings (1)"]
    assert marks(book) == ["Disgrace", "Disgrace", "disgrace"]
    visited = []
    for keys in ("Return", "F3", "Return", "Return", "Shift+Return"):
        player.shortcut(keys)
        assert is_in_view(book.chapter_view)
        visited.append(book.chapter_view.section)
    assert visited == ["prestige", "prestige", "rulings-prestige", "play", "rulings-prestige"]
    book.search.clear()
    assert (listed(book), marks(book)) == (everything, [])


def test_a_search_of_the_german_book_needs_no_umlauts(german, player):
    book = look_up(player)
    book.search.setText("BEGRUSST fursten")
    assert set(marks(book)) == {"begrüßt", "Fürsten"}


def test_a_search_without_hits_says_so_and_leaves_the_book_open(book):
    everything = listed(book)
    for query in ("prince dragon", "(.*", "<b>", "\\", "\u0301"):
        book.search.setText(query)
        book.next_hit(1)
        assert book.hit_count.isVisible()
        assert book.hit_count.text().startswith("Nothing was found.")
        assert (listed(book), marks(book)) == (everything, [])


def test_keys_alone_turn_the_pages_and_follow_a_link(player, book):
    for keys, section in (("Down", "game"), ("Down", "material"), ("Return", "material")):
        player.shortcut(keys)
        assert book.chapter_view.section == section
    assert book.chapter_view.hasFocus()
    for keys, section in (("Ctrl+PgDown", "map"), ("Ctrl+PgUp", "material"), ("Ctrl+PgUp", "game")):
        player.shortcut(keys)
        assert book.chapter_view.section == section
    player.shortcut("Tab")
    player.shortcut("Return")
    assert book.chapter_view.section == "welcome"
    player.shortcut("Ctrl+F")
    assert book.search.hasFocus()


def test_tab_reaches_every_control(player, book):
    page, reached = player.window.page, set()
    for _ in range(14):
        player.shortcut("Tab")
        reached.add(QApplication.focusWidget())
    assert reached > {
        page.games,
        page.rule_sets,
        book.contents,
        book.chapter_view,
        book.next_button,
    }


def test_a_link_out_of_the_book_is_ignored(monkeypatch, book):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: pytest.fail(url.toString()))
    chapter_view, text = book.chapter_view, book.chapter_view.toPlainText()
    assert (chapter_view.openLinks(), chapter_view.openExternalLinks()) == (False, False)
    for link in ("https://example.invalid/#map", "settlers.md#map", "#nowhere"):
        chapter_view.anchorClicked.emit(QUrl(link))
        assert chapter_view.toPlainText() == text


def test_a_screen_reader_gets_the_chapter_with_its_captions_and_rulings(book):
    book.look_up("map")
    reader = QAccessible.queryAccessibleInterface(book.chapter_view)
    assert reader.text(QAccessible.Text.Name) == "The city"
    text = reader.text(QAccessible.Text.Value)
    assert "The four islands, with the value of each district" in text
    assert "its ten guests leave the game. † Ruling" in text
    assert (
        book.chapter_view.textInteractionFlags() & Qt.TextInteractionFlag.TextSelectableByKeyboard
    )


def test_a_figure_is_rendered_at_the_pixel_ratio_of_the_screen(monkeypatch, qtbot, book):
    printed = []
    monkeypatch.setattr(
        "boardgames.ui.render.renderer.Raster.paint", lambda raster, _p, _at: printed.append(raster)
    )
    monkeypatch.setattr(book.chapter_view.viewport(), "devicePixelRatioF", lambda: 2.0)
    book.look_up("order")
    qtbot.waitUntil(lambda: book.chapter_view.grab() is not None and bool(printed))
    assert printed[0].pixmap.width() == pytest.approx(2 * 630, abs=12)


def test_the_book_stays_at_its_chapter_when_the_window_is_rebuilt(player, book):
    player.window.page.games.setCurrentText("Imperial Settlers")
    book.look_up("solo")
    player.window.rebuild()
    assert player.window.page.book.chapter_view.section == "solo"


def test_a_search_and_its_chapter_are_kept_when_the_window_is_rebuilt(player, book):
    book.search.setText("disgrace")
    book.turn(1)
    before = listed(book), book.chapter_number, marks(book)
    player.window.rebuild()
    book = player.window.page.book
    assert (listed(book), book.chapter_number, marks(book)) == before


@pytest.mark.parametrize("part", ["chapter_view", "contents", "next_button"])
def test_typing_anywhere_searches_and_fires_no_shortcut(player, window, part):
    book = look_up(player.sit_down(prince_to_move()))
    getattr(book, part).setFocus()
    for letter in "mon":
        player.qtbot.keyClick(window.focusWidget(), letter)
    assert (book.search.text(), window.preferences.settings.muted) == ("mon", False)


def test_the_caret_shows_only_once_an_arrow_key_has_moved_it(player):
    player.sit_down(prince_to_move()).shortcut("F1")
    chapter_view = player.window.page.book.chapter_view
    assert chapter_view.cursorWidth() == 0
    player.shortcut("Down")
    assert chapter_view.cursorWidth() > 0


NAMED = {
    "welcome": ("guest",),
    "dismiss": ("place nothing",),
    "draw": ("surprise guest",),
    "name": ("name a rival",),
    "build": ("monument", "wonder", "pay the cost"),
    "return": ("wonder",),
    "discard": ("discard",),
    "privilege": ("privilege",),
    "move": ("by land",),
    "add": ("put a prince",),
    "recall": ("take back",),
    "raise": ("**raise**",),
    "disgrace": ("**disgrace**",),
    "end": ("your turn",),
    "deal": ("tuck a faction card",),
    "raze": ("raze field",),
    "activate": ("action locations",),
    "exchange": ("pairs of workers",),
    "shield": ("shield",),
    "samurai": ("samurai",),
    "tuck": ("tuck",),
    "hoard": ("hoard",),
    "pass": ("**pass**",),
    "steal": ("stolen",),
    "pay": ("gold", "produc"),
    "choose": (
        "choice",
        "choose",
        "take",
        "keep",
        "house",
        "raz",
        "deal",
        "samurai",
        "feature",
        "block",
        "borrow",
    ),
    "decline": ("declines", "in place of", "produc"),
}
"""By the first word of a move's notation, the words of which its rule must say one."""


def decisions(state, most):
    """Yield the states of a game in which each kind of move is equally likely, except passing."""
    rng = Rng.seeded(state.seed)
    for _ in range(most):
        yield state
        if state.is_over:
            return
        legal = state.legal_moves()
        eager = [move for move in legal if str(move) not in ("pass", "end turn")] or legal
        kind = pick(list(dict.fromkeys(map(type, eager))), rng)
        state.apply(pick([move for move in eager if type(move) is kind], rng))


@pytest.mark.parametrize(
    ("game", "players", "rules", "options"),
    [
        ("utopia", 2, "full", {}),
        ("utopia", 4, "quick", {}),
        ("settlers", 1, "quick", {"factions": ["japanese"]}),
        ("settlers", 2, "full", {"variants": ["peaceful", "pass-along"]}),
        ("settlers", 4, "quick", {}),
        ("settlers", 4, "full", {}),
    ],
)
def test_every_decision_of_a_random_game_has_its_rule(game, players, rules, options):
    start = boardgames.new_game(game, players, 5, rules, **options)
    presenter, met = PRESENTERS[game](()), set()
    texts = {
        section.id: " ".join(" ".join(p.text for p in section.passages).lower().split())
        for chapter in rule_book(presenter.edition(start.view(None)))
        for section in chapter
    }
    for state in decisions(start, 900):
        view, legal = state.view(state.to_move), state.legal_moves()
        assert presenter.rule_for(state.view(None)) in texts
        met.add(section := presenter.rule_for(view))
        assert section in texts
        for move in {type(move): move for move in legal}.values():
            own = presenter.rule_for(view, [move])
            assert any(word in texts[own] for word in NAMED[str(move).split()[0]]), (move, own)
        if game == "settlers" and state.table.phase is Phase.ACTIONS:
            others = (seat for seat in (None, *range(players)) if seat != state.to_move)
            assert {presenter.rule_for(state.view(seat)) for seat in others} == {"actions"}
    assert len(met) >= 5


def test_the_rarest_questions_lead_to_sections_that_every_table_has():
    for players in (1, 2):
        view = boardgames.new_game("settlers", players, 1).view(None)
        book = rule_book(PRESENTERS["settlers"](()).edition(view))
        assert {rule.rule_section for rule in DECISIONS.values()} < {
            s.id for chapter in book for s in chapter
        }


COLUMN_PIXELS = 630
"""The width of the column of text in a window of 1280 by 720."""


def figures(name, language):
    passages = (p for s in sections(read(book_file(name, language))) for p in s.passages)
    return [passage.figure for passage in passages if passage.figure]


def lettering(layer):
    return [each for each in prints(layer) if isinstance(each.layer, Text)]


def overlapping(lines):
    pairs = combinations(lines, 2)
    return [(a.layer.text, b.layer.text) for a, b in pairs if a.letters().intersects(b.letters())]


@pytest.mark.parametrize("game", PRESENTERS)
def test_every_illustration_is_used(qapp, game):
    used = {figure.name for name in (game, f"{game}-summary") for figure in figures(name, "en")}
    assert used == set(PRESENTERS[game].illustrations())


@pytest.mark.parametrize("game", PRESENTERS)
def test_every_label_can_be_read_within_its_figure(qapp, each_language, game):
    for name, labels in figures(game, each_language):
        figure = PRESENTERS[game].illustrations()[name](*labels)
        lines = lettering(figure)
        assert figure.bounds().width() <= WIDTH + 1, name
        assert not overlapping(lines), name
        for label in labels:
            assert label in " ".join(line.layer.text for line in lines)
        for line in lines:
            text, size = line.layer.fitted()
            assert text == line.layer.text, name
            assert size * line.scale * COLUMN_PIXELS / WIDTH >= SMALLEST_TEXT, (name, text)
            assert line.window is None or line.window.contains(line.area), (name, text)


@pytest.mark.parametrize("game", PRESENTERS)
def test_the_summary_card_fits_every_table(qapp, each_language, game):
    presenter = PRESENTERS[game]
    for edition in (each for each in editions(game) if each.players in (1, 2, 3)):
        sprites = summary_card(edition, presenter.illustrations(), presenter.panel_area)
        assert presenter.panel_area.adjusted(-6, -6, 6, 6).contains(sprites[0].bounds)
        assert not illegible(sprites) | hidden(sprites)
        assert min(line.layer.size for line in lettering(sprites[0].picture.group)) >= 20


def test_every_chapter_fits_the_smallest_window(each_language, player):
    player.window.resize(SMALLEST_WINDOW)
    player.window.show_rules()
    page = player.window.page
    for game in range(page.games.count()):
        page.games.setCurrentIndex(game)
        for _chapter in page.book.chapters:
            page.book.layout().activate()
            assert not unreadable(page)
            assert page.book.chapter_view.horizontalScrollBar().maximum() == 0
            page.book.turn(1)
        page.book.search.setText("en")  # Every title then shows its number of hits.
        page.book.layout().activate()
        contents = page.book.contents
        assert contents.sizeHintForColumn(0) <= contents.viewport().width()
        page.book.search.clear()
