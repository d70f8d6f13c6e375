"""The open booklet: the contents on its left page, and a chapter on its right."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QPushButton, QVBoxLayout

from boardgames.core.edition import Edition
from boardgames.core.i18n import _, ngettext
from boardgames.core.rule_book import Chapter, rule_book
from boardgames.games import GAMES
from boardgames.ui.announcing import announce
from boardgames.ui.games import PRESENTERS
from boardgames.ui.printed.mats import Mat, unit
from boardgames.ui.rules.binding import CONTENTS_SHARE, open_booklet
from boardgames.ui.rules.leaf import Leaf
from boardgames.ui.rules.search import Span, hits
from boardgames.ui.rules.typesetting import plain_text
from boardgames.ui.table.presenter import Illustrations
from boardgames.ui.widgets.parts import keep_room_for, label, rule
from boardgames.ui.widgets.search_field import SearchField


class Booklet(Mat):
    def __init__(self) -> None:
        super().__init__(open_booklet)
        self.chapters: list[Chapter] = []
        self._game = ""
        self._illustrations: Illustrations = {}
        self._texts: list[str] = []
        self._hits: list[list[Span]] = []
        """By chapter."""
        self._number = self._hit = 0
        self.title = label("", "heading")
        self.search = SearchField(_("Search the rules"))
        self.found = label("", "note", wrap=True)
        self.contents = QListWidget()
        self.contents.setAccessibleName(_("Contents"))
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.leaf = Leaf()
        self.earlier, self.later = QPushButton(), QPushButton()
        self._lay_out()
        self.search.textChanged.connect(self._seek)
        self.search.entered.connect(self.next_hit)
        self.search.stepped_down.connect(self.contents.setFocus)
        self.contents.currentRowChanged.connect(self._turn_to)
        self.contents.itemActivated.connect(lambda: self.leaf.setFocus())
        self.leaf.section_wanted.connect(self.look_up)
        self.earlier.clicked.connect(lambda: self.turn(-1))
        self.later.clicked.connect(lambda: self.turn(1))

    @property
    def chapter(self) -> Chapter:
        return self.chapters[self._number]

    def open(self, edition: Edition) -> None:
        """Another rule set opens at the same place, so that the two can be compared."""
        bar, is_same_game = self.leaf.verticalScrollBar(), self._game == edition.game
        number, scrolled = (self._number, bar.value()) if is_same_game else (0, 0)
        self._game = edition.game
        self.chapters, self._texts = rule_book(edition), []
        self._illustrations = PRESENTERS[edition.game].illustrations()
        self.title.setText(GAMES[edition.game].title)
        self.contents.clear()
        self.contents.addItems([chapter[0].title for chapter in self.chapters])
        self._hits = [[] for _chapter in self.chapters]
        self.contents.setCurrentRow(number)
        bar.setValue(scrolled)
        self._seek()

    def look_up(self, section: str) -> None:
        if (number := self._chapter_with(section)) is not None:
            self.search.clear()
            self.contents.setCurrentRow(number)
            self.leaf.point_out(section)
            self.leaf.setFocus()

    def turn(self, by: int) -> None:
        """To the next chapter that is listed, or the one before."""
        if (number := self._neighbour(by)) is not None:
            self.contents.setCurrentRow(number)

    def next_hit(self, by: int) -> None:
        """Through all chapters, and then round again."""
        every = [(n, hit) for n, spans in enumerate(self._hits) for hit in range(len(spans))]
        if (self._number, self._hit) in every:
            number, hit = every[(every.index((self._number, self._hit)) + by) % len(every)]
            self.contents.setCurrentRow(number)
            self._mark(hit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = unit(self)
        self._left.setContentsMargins(*(round(n * scale) for n in (52, 44, 36, 44)))
        self._right.setContentsMargins(*(round(n * scale) for n in (24, 40, 36, 32)))
        for page in (self._left, self._right):
            page.setSpacing(round(8 * scale))

    def _lay_out(self) -> None:
        """Widgets are added in the order in which Tab visits them."""
        self._left, self._right, foot = QVBoxLayout(), QVBoxLayout(), QHBoxLayout()
        pages = QHBoxLayout(self)
        pages.setContentsMargins(0, 0, 0, 0)
        pages.setSpacing(0)
        pages.addLayout(self._left, round(100 * CONTENTS_SHARE))
        pages.addLayout(self._right, round(100 * (1 - CONTENTS_SHARE)))
        for line in (self.title, self.found):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for part in (self.title, rule(), self.search, self.found, self.contents):
            self._left.addWidget(part)
        self._right.addWidget(self.leaf)
        self._right.addWidget(rule())
        self._right.addLayout(foot)
        foot.addWidget(self.earlier)
        foot.addStretch()
        foot.addWidget(self.later)
        for corner in (self.earlier, self.later):
            corner.setObjectName("corner")
            corner.setCursor(Qt.CursorShape.PointingHandCursor)
            keep_room_for(corner)

    def _chapter_with(self, section: str) -> int | None:
        holding = (n for n, each in enumerate(self.chapters) if section in {s.id for s in each})
        return next(holding, None)

    def _neighbour(self, by: int) -> int | None:
        numbers = range(self._number + by, len(self.chapters) if by > 0 else -1, by)
        return next((n for n in numbers if not self.contents.isRowHidden(n)), None)

    def _turn_to(self, number: int) -> None:
        if number >= 0:
            self._number = number
            self.leaf.open(self.chapter, self._illustrations)
            self._mark(0)
            self._name_neighbours()

    def _name_neighbours(self) -> None:
        for corner, by, text in ((self.earlier, -1, "‹  {}"), (self.later, 1, "{}  ›")):
            if (number := self._neighbour(by)) is not None:
                corner.setText(text.format(self.chapters[number][0].title))
            elif corner.hasFocus():
                self.leaf.setFocus()
            corner.setVisible(number is not None)

    def _mark(self, hit: int) -> None:
        self._hit = hit
        self.leaf.mark(self._hits[self._number], hit)

    def _seek(self) -> None:
        """The contents shrink to the chapters that hold all the words."""
        query = self.search.text().strip()
        if query and not self._texts:
            self._texts = [plain_text(chapter) for chapter in self.chapters]
        self._hits = [
            hits(self._texts[n], query) if query else [] for n in range(len(self.chapters))
        ]
        for number, (chapter, spans) in enumerate(zip(self.chapters, self._hits, strict=True)):
            title = chapter[0].title
            self.contents.item(number).setText(f"{title} ({len(spans)})" if spans else title)
            self.contents.setRowHidden(number, any(self._hits) and not spans)
        if any(self._hits) and not self._hits[self._number]:
            self.contents.setCurrentRow(next(n for n, spans in enumerate(self._hits) if spans))
        self._mark(0)
        self._name_neighbours()
        self.found.setText(_outcome(sum(map(len, self._hits))) if query else "")
        self.found.setVisible(bool(query))
        announce(self.found.text())


def _outcome(count: int) -> str:
    if not count:
        return _("Nothing found. Try fewer words, or another one.")
    text = ngettext("{n} hit.", "{n} hits. Enter goes to the next.", count)
    return text.format(n=count)
