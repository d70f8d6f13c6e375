"""The closed booklet that stands beside a game's box, with the player's progress on its cover."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from boardgames.core.i18n import _
from boardgames.core.scenario import Kind
from boardgames.scenarios.judging import Status
from boardgames.ui.actions import Actions
from boardgames.ui.games import PRESENTERS, WORKSHOPS
from boardgames.ui.render import palette
from boardgames.ui.render.palette import faint
from boardgames.ui.render.picture import RIGHT, Group, Ink, Layer, Trace, box, plain_box, text_in
from boardgames.ui.render.text import Face, wrap
from boardgames.ui.table.scenario_art import star, status_sign
from boardgames.ui.widgets.printed import PrintedButton, paint_scaled
from boardgames.ui.widgets.style import scale_of

if TYPE_CHECKING:
    from boardgames.storage.progress import Progress

_SPINE = 11


class _Line(PrintedButton):
    """A line on the cover, with a figure at its right end and a sign before that."""

    natural = QSize(208, 24)

    def __init__(self, text: str, on_click: Callable[[], None], sign: Group | None = None) -> None:
        super().__init__(text)
        self.figure, self._sign = "", sign
        self.clicked.connect(lambda: on_click())

    def show_figure(self, figure: str, game: str) -> None:
        self.figure = figure
        self.setAccessibleDescription(f"{game} {figure}")
        self.update()

    def layers(self, area: QRectF) -> Iterator[Layer]:
        if self.is_lit:
            line = palette.TEAL[1] if self.hasFocus() else None
            yield box(area.adjusted(1, 1, -1, -1), 3, Ink(palette.GLOW, line, 1.5))
        yield from self._words(area.adjusted(5, 0, -5, 0))

    def _words(self, room: QRectF) -> Iterator[Layer]:
        yield text_in(room, self.text(), Face.BOLD, 16, palette.INK)
        yield (figure := text_in(room, self.figure, Face.BOLD, 16, palette.FADED_INK, RIGHT))
        if self._sign and self.figure:
            yield self._sign._replace(x=figure.bounds().left() - 13, y=room.center().y())


class _Suggestion(_Line):
    """The last line. A long text goes on in a second row."""

    natural = QSize(208, 34)

    def _words(self, room: QRectF) -> Iterator[Layer]:
        yield Trace(((room.left(), 0.5), (room.right(), 0.5)), palette.RULE, 1)
        rows = wrap(self.text(), Face.ITALIC, 15, room.width())
        rows[1:] = [" ".join(rows[1:])] if rows[1:] else []
        for n, text in enumerate(rows):
            row = room.translated(0, (n - (len(rows) - 1) / 2) * 15)
            yield text_in(row, text, Face.ITALIC, 15, palette.RED_INK)


class ShelfBooklet(QWidget):
    """The cover of a game's booklet. Its figures are blank until `show_progress` is called."""

    lesson_wanted = Signal()

    def __init__(self, game: str, title: str, actions: Actions) -> None:
        super().__init__()
        self._game, self._title = game, title
        self._suggested: _Line | None = None
        self.lines = {
            kind: _Line(text, actions.booklets[game, kind].trigger, sign)
            for kind, text, sign in (
                (Kind.CHALLENGE, _("Challenges"), star(0, 0, 9.5, is_lit=True)),
                (Kind.PUZZLE, _("Puzzles"), status_sign(Status.MET, 0, 0, 8)),
            )
            if (game, kind) in actions.booklets
        }
        entries = WORKSHOPS[game].entries if game in WORKSHOPS else ()
        self.pages = {
            entry: _Line(_(entry.title), actions.game_pages[entry.id].trigger)
            for entry in entries
            if entry.is_played
        }
        self.suggestion = _Suggestion("", self._follow_suggestion)
        self._column = QVBoxLayout(self)
        self._column.setSpacing(0)
        for line in (*self.lines.values(), *self.pages.values(), self.suggestion):
            line.show_figure("", title)
            self._column.addWidget(line)

    def show_progress(self, progress: "Progress", *, is_new_player: bool) -> None:
        """Show the figures and what to try next, which for a new player is the lesson."""
        from boardgames.scenarios.files import read_title  # These would slow down every start.
        from boardgames.storage.booklet import Booklet

        booklet = Booklet(self._game, progress)
        for kind, line in self.lines.items():
            line.show_figure("{}/{}".format(*booklet.tally(kind)), self._title)
        for entry, line in self.pages.items():
            line.show_figure(entry.progress() if entry.progress else "", self._title)
        following, self._suggested = booklet.next_to_try(), None
        begun = [line for e, line in self.pages.items() if e.is_under_way and e.is_under_way()]
        if begun:
            self.suggestion.setText(_("Next: {title}").format(title=begun[0].text()))
            self._suggested = begun[0]
        elif is_new_player and not any(booklet.tally(kind)[0] for kind in self.lines):
            self.suggestion.setText(_("Next: the lesson"))
        elif following is None:
            self.suggestion.setText(_("You have done them all."))
            self._suggested = next(iter(self.lines.values()))
        else:
            self.suggestion.setText(_("Next: {title}").format(title=read_title(following.file)))
            self._suggested = self.lines[following.kind]

    def _follow_suggestion(self) -> None:
        if self._suggested is None:
            self.lesson_wanted.emit()
        else:
            self._suggested.click()

    @property
    def line_count(self) -> int:
        return self._column.count()

    def make_room_for(self, lines: int) -> None:
        """Take the height of so many lines, which keeps the booklets of all games alike."""
        scale = scale_of(self)
        left, top, right, bottom = (round(n * scale) for n in (_SPINE + 2, 2, 6, 5))
        self._column.setContentsMargins(left, top, right, bottom)
        line, last = (round(kind.natural.height() * scale) for kind in (_Line, _Suggestion))
        self.setFixedHeight((lines - 1) * line + last + top + bottom)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_scaled(self, self._layers)

    def _layers(self, area: QRectF) -> Iterator[Layer]:
        cover, colour = area.adjusted(0.5, 0.5, -4, -3), PRESENTERS[self._game].box_art.colour
        yield plain_box(cover.translated(4, 3), 4, faint("#0c0603", 0.4))
        yield box(cover, 4, Ink(colour, palette.GOLD))
        paper = Ink((palette.PAPER, palette.AGED_PAPER), palette.CARDBOARD)
        yield box(cover.adjusted(_SPINE, 0, 0, 0), 2, paper)
        for y in (cover.height() * 0.25, cover.height() * 0.75):
            yield Trace(((_SPINE / 2, y - 6), (_SPINE / 2, y + 6)), palette.GOLD, 1.6)
