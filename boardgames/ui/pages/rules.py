"""The rule book's page: a table of contents with a search, and the open chapter."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QPushButton, QVBoxLayout

from boardgames.core.game import RULE_SETS, rule_set_title
from boardgames.core.i18n import _, ngettext
from boardgames.core.rule_book import Chapter, Edition, rule_book
from boardgames.core.state import View
from boardgames.games import GAMES
from boardgames.ui.games import PRESENTERS
from boardgames.ui.pages.rules_chapter import ChapterView, Span, find_words, plain_text
from boardgames.ui.render import palette
from boardgames.ui.render.materials import linen
from boardgames.ui.render.picture import Box, Group, Ink, Layer
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.table.backgrounds import Backdrop, pixels_per_unit
from boardgames.ui.table.choice import Ask, Gesture, Play
from boardgames.ui.table.drag_and_drop import DragAndDrop
from boardgames.ui.table.presenter import Illustrations, Presenter
from boardgames.ui.table.screen_reader import announce
from boardgames.ui.widgets.parts import (
    Overlay,
    SearchField,
    add_parts,
    combo_box,
    keep_room_for,
    label,
    separator,
)
from boardgames.ui.widgets.style import scale_of, style_sheet

_WIDEST = 1130

_CONTENTS_SHARE = 0.33

_COVER = ("#27405c", "#16263c")
_BORDER = 14


@dataclass
class RulesState:
    """Where the rule book opens. It is updated when the page closes."""

    edition: Edition
    """An edition with a number of players is that of a table, and the page cannot change it."""
    section: str = ""
    """The id of a section to look up. It takes precedence over `chapter`."""
    chapter: int = 0
    search: str = ""


class RulesPage(Overlay):
    def __init__(self, state: RulesState, renderer: Renderer) -> None:
        super().__init__(_("The rule book"))
        self._state, edition = state, state.edition
        self._scale = 0.0
        self.book = BookView(renderer)
        self.games, self.rule_sets = combo_box(_("Game")), combo_box(_("Rule set"))
        self.edition_label = label(_describe_edition(edition), "onWood", wrap=True)
        self.setAccessibleDescription(self.edition_label.text())
        for game in GAMES.values():
            if game.has_rule_book:
                self.games.addItem(game.title, game.id)
        for rules in RULE_SETS:
            self.rule_sets.addItem(rule_set_title(rules), rules)
        for box, chosen in ((self.games, edition.game), (self.rule_sets, edition.rules)):
            box.setCurrentIndex(box.findData(chosen))
            if edition.players is not None:
                box.hide()
            box.currentIndexChanged.connect(self._change_edition)
        self._lay_out()
        for keys, action, by in (
            ("F3", self.book.next_hit, 1),
            ("Shift+F3", self.book.next_hit, -1),
            ("Ctrl+PgDown", self.book.turn, 1),
            ("Ctrl+PgUp", self.book.turn, -1),
        ):
            QShortcut(QKeySequence(keys), self).activated.connect(partial(action, by))
        self.book.search.catch_typing(self)
        self.book.open(edition)
        self.book.contents.setCurrentRow(state.chapter)
        self.book.look_up(state.section)
        self.book.search.setText(state.search)
        self.setFocusProxy(self.book.chapter_view if state.section else self.book.search)

    @property
    def is_sharp(self) -> bool:
        """True when every figure in view has been rendered."""
        view = self.book.chapter_view
        return not view.renderer.has_requests(view.viewport())

    def closeEvent(self, event: QCloseEvent) -> None:
        state, book = self._state, self.book
        state.section, state.chapter = book.chapter_view.marked_section, book.chapter_number
        state.search = book.search.text()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (scale := scale_of(self)) != self._scale:
            self._scale = scale
            self.setStyleSheet(style_sheet(scale, "rules"))
        side = round(max(10 * scale, (self.width() - _WIDEST * scale) / 2))
        self._column.setContentsMargins(side, round(6 * scale), side, round(10 * scale))
        self._column.setSpacing(round(4 * scale))
        self._top.setSpacing(round(12 * scale))

    def _lay_out(self) -> None:
        self._column, self._top = QVBoxLayout(self), QHBoxLayout()
        # The book is added before the top row is filled, so that Tab reaches it first.
        add_parts(self._column, self._top, (self.book, 1))
        add_parts(self._top, label(_("Rules"), "banner"), (self.edition_label, 1))
        add_parts(self._top, self.games, self.rule_sets, self.back_button())
        self.edition_label.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def _change_edition(self) -> None:
        self._state.edition = Edition(self.games.currentData(), self.rule_sets.currentData())
        self.book.open(self._state.edition)


def _describe_edition(edition: Edition) -> str:
    if edition.players is None:
        return ""
    variants = filter(None, map(PRESENTERS[edition.game].variant_title, edition.variants))
    players = ngettext("{n} player", "{n} players", edition.players).format(n=edition.players)
    set_up = " · ".join((rule_set_title(edition.rules), players, *variants))
    return _("For the game on the table: {set_up}").format(set_up=set_up)


class BookView(Backdrop):
    """The open book, with the contents on its left page and a chapter on its right."""

    def __init__(self, renderer: Renderer) -> None:
        super().__init__(_open_book)
        self.chapters: list[Chapter] = []
        self._game = ""
        self._illustrations: Illustrations = {}
        self._texts: list[str] = []
        self._hits: list[list[Span]] = []
        """The search hits of each chapter."""
        self.chapter_number = self._hit = 0
        self.title = label("", "heading")
        self.search = SearchField(_("Search the rules"))
        self.hit_count = label("", "note", wrap=True)
        self.contents = QListWidget()
        self.contents.setAccessibleName(_("Contents"))
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.chapter_view = ChapterView(renderer)
        self.previous_button, self.next_button = QPushButton(), QPushButton()
        self._lay_out()
        self.search.textChanged.connect(self._search)
        self.search.entered.connect(self.next_hit)
        self.search.stepped_down.connect(self.contents.setFocus)
        self.contents.currentRowChanged.connect(self._show_chapter)
        self.contents.itemActivated.connect(lambda: self.chapter_view.setFocus())
        self.chapter_view.link_followed.connect(self.look_up)
        self.previous_button.clicked.connect(lambda: self.turn(-1))
        self.next_button.clicked.connect(lambda: self.turn(1))

    def open(self, edition: Edition) -> None:
        """Show an edition. Another rule set of the same game opens at the same place."""
        bar, is_same_game = self.chapter_view.verticalScrollBar(), self._game == edition.game
        number, scrolled = (self.chapter_number, bar.value()) if is_same_game else (0, 0)
        self._game = edition.game
        self.chapters = rule_book(edition)
        self._texts = [plain_text(chapter) for chapter in self.chapters]
        self._illustrations = PRESENTERS[edition.game].illustrations()
        self.title.setText(GAMES[edition.game].title)
        self.contents.clear()
        self.contents.addItems([chapter[0].title for chapter in self.chapters])
        self._hits = [[] for _chapter in self.chapters]
        self.contents.setCurrentRow(number)
        bar.setValue(scrolled)
        self._search()

    def look_up(self, section: str) -> None:
        if (number := self._chapter_with(section)) is not None:
            self.search.clear()
            self.contents.setCurrentRow(number)
            self.chapter_view.go_to_section(section)
            self.chapter_view.setFocus()

    def turn(self, by: int) -> None:
        """Go to the next listed chapter (1) or the previous one (-1)."""
        if (number := self._neighbour(by)) is not None:
            self.contents.setCurrentRow(number)

    def next_hit(self, by: int) -> None:
        """Go to the next search hit (1) or the previous one (-1), wrapping round."""
        every = [(n, hit) for n, spans in enumerate(self._hits) for hit in range(len(spans))]
        if (self.chapter_number, self._hit) in every:
            number, hit = every[(every.index((self.chapter_number, self._hit)) + by) % len(every)]
            self.contents.setCurrentRow(number)
            self._highlight(hit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = pixels_per_unit(self)
        self._left.setContentsMargins(*(round(n * scale) for n in (52, 44, 36, 44)))
        self._right.setContentsMargins(*(round(n * scale) for n in (24, 40, 36, 32)))
        for page in (self._left, self._right):
            page.setSpacing(round(8 * scale))

    def _lay_out(self) -> None:
        """Add the widgets in the order in which Tab visits them."""
        self._left, self._right, foot = QVBoxLayout(), QVBoxLayout(), QHBoxLayout()
        pages = QHBoxLayout(self)
        pages.setContentsMargins(0, 0, 0, 0)
        pages.setSpacing(0)
        pages.addLayout(self._left, round(100 * _CONTENTS_SHARE))
        pages.addLayout(self._right, round(100 * (1 - _CONTENTS_SHARE)))
        for line in (self.title, self.hit_count):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        add_parts(self._left, self.title, separator(), self.search, self.hit_count, self.contents)
        add_parts(self._right, self.chapter_view, separator(), foot)
        add_parts(foot, self.previous_button, None, self.next_button)
        for button in (self.previous_button, self.next_button):
            button.setObjectName("corner")
            button.setCursor(Qt.CursorShape.PointingHandCursor)
            keep_room_for(button)

    def _chapter_with(self, section: str) -> int | None:
        holding = (n for n, each in enumerate(self.chapters) if section in {s.id for s in each})
        return next(holding, None)

    def _neighbour(self, by: int) -> int | None:
        numbers = range(self.chapter_number + by, len(self.chapters) if by > 0 else -1, by)
        return next((n for n in numbers if not self.contents.isRowHidden(n)), None)

    def _show_chapter(self, number: int) -> None:
        if number >= 0:
            self.chapter_number = number
            self.chapter_view.open(self.chapters[number], self._illustrations)
            self._highlight(0)
            self._update_buttons()

    def _update_buttons(self) -> None:
        buttons = (self.previous_button, -1, "‹  {}"), (self.next_button, 1, "{}  ›")
        for button, by, text in buttons:
            if (number := self._neighbour(by)) is not None:
                button.setText(text.format(self.chapters[number][0].title))
            elif button.hasFocus():
                self.chapter_view.setFocus()
            button.setVisible(number is not None)

    def _highlight(self, hit: int) -> None:
        self._hit = hit
        self.chapter_view.highlight(self._hits[self.chapter_number], hit)

    def _search(self) -> None:
        """Highlight the hits, and list only the chapters that hold all the words."""
        query = self.search.text().strip()
        self._hits = [find_words(text, query) if query else [] for text in self._texts]
        for number, (chapter, spans) in enumerate(zip(self.chapters, self._hits, strict=True)):
            title = chapter[0].title
            self.contents.item(number).setText(f"{title} ({len(spans)})" if spans else title)
            self.contents.setRowHidden(number, any(self._hits) and not spans)
        if any(self._hits) and not self._hits[self.chapter_number]:
            self.contents.setCurrentRow(next(n for n, spans in enumerate(self._hits) if spans))
        self._highlight(0)
        self._update_buttons()
        self.hit_count.setText(_hit_count_text(sum(map(len, self._hits))) if query else "")
        self.hit_count.setVisible(bool(query))
        announce(self.hit_count.text())


def _hit_count_text(count: int) -> str:
    if not count:
        return _("Nothing was found. Try fewer or different words.")
    text = ngettext("{n} match.", "{n} matches. Press Enter for the next one.", count)
    return text.format(n=count)


def _open_book(width: float, height: float) -> Layer:
    """Return two pages of paper, stapled into a cloth cover."""
    fold, inner, tall = width * _CONTENTS_SHARE, width - 2 * _BORDER, height - 2 * _BORDER - 6
    beneath = Ink(palette.AGED_PAPER, palette.CARDBOARD, 0.8)
    paper = Ink((palette.IVORY, palette.PAPER), "#6a5230", 0.8)
    tint = Ink(palette.faint(palette.RULE, 0.12))
    layers: list[Layer] = [
        Box(1, 5, width - 2, height - 6, 12, Ink("#0d1724")),
        Box(1, 1, width - 2, height - 6, 12, Ink(_COVER, "#0d1724", 1.2)),
        Box(6, 6, width - 12, height - 16, 8, Ink(None, palette.GOLD, 1.4)),
        *(Box(_BORDER + n, _BORDER + 3 - n / 3, inner - 2 * n, tall, 3, beneath) for n in (0, 3)),
        Box(_BORDER + 6, _BORDER, inner - 12, tall, 3, paper),
        Box(_BORDER + 7, _BORDER + 1, fold - _BORDER - 7, tall - 2, 0, tint),
        linen(_BORDER + 8, _BORDER + 2, inner - 16, tall - 4),
        _fold_shadow(fold, tall, 1),
        _fold_shadow(fold, tall, -1),
    ]
    steel = Ink("#d8dadc", "#55585c", 0.8)
    layers += [Box(fold - 1.8, height * share - 26, 3.6, 52, 1.8, steel) for share in (0.25, 0.75)]
    return Group(tuple(layers))


def _fold_shadow(fold: float, tall: float, side: int) -> Layer:
    """Return the shadow on one side of the fold. It is rotated, as gradients run downwards."""
    dip = Ink((palette.faint(palette.INK, 0.3 if side > 0 else 0.2), palette.faint(palette.INK, 0)))
    return Group(
        (Box(-tall / 2, 0, tall, 30, 0, dip),), fold, _BORDER + tall / 2, rotation=-90 * side
    )


def current_rule(presenter: Presenter[Any], view: View, drag_and_drop: DragAndDrop) -> str:
    """Return the id of the section that the player most likely wants to read.

    If a piece is held, that is the rule for most of its moves. Otherwise it is the rule that all
    offered moves share, or else the rule for the present phase.
    """
    hot, offered = drag_and_drop.aimed, drag_and_drop.drops() or drag_and_drop.choice.gestures
    gestures = [hot] if hot else offered
    plays = (play for gesture in gestures for play in _plays(gesture))
    sections = Counter(presenter.rule_for(view, play.moves) for play in plays)
    if len(sections) == 1 or (sections and drag_and_drop.held is not None):
        return sections.most_common(1)[0][0]
    return presenter.rule_for(view)


def _plays(gesture: Gesture) -> Iterator[Play]:
    outcomes = [gesture.outcome]
    if isinstance(gesture.outcome, Ask):
        question = gesture.outcome.question()
        outcomes = [each.outcome for each in question.gestures]
        outcomes += [each.outcome for each in question.buttons]
    return (outcome for outcome in outcomes if isinstance(outcome, Play))
