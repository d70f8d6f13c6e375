"""The plot of scores: a dot for each game in the order of play, and a line for their average."""

from itertools import accumulate, count
from math import ceil, dist
from statistics import fmean

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from boardgames.core.i18n import _, ngettext, pgettext
from boardgames.ui.pages.statistics_counts import FinishedGame, format_day, format_number
from boardgames.ui.render import palette
from boardgames.ui.render.text import Face, font, text_width
from boardgames.ui.widgets.style import scale_of

_RECENT = 10
_MIN_GAMES_FOR_AVERAGE = 3
_FONT_SIZE = 14
_LINE = palette.TEAL[0]
_CLICK_RADIUS = 14


def describe_scores(games: list[FinishedGame]) -> str:
    """Sum up the plot in words, for its caption and for screen readers."""
    if not games:
        return _("No game is counted in this selection.")
    if (span := min(_RECENT, len(games) // 2)) < 2:
        message = ngettext(
            "One game so far, with a score of {average}.",
            "{n} games so far, with an average score of {average}.",
            len(games),
        )
        return message.format(n=len(games), average=_average(games))
    first, last = games[:span], games[-span:]
    return _(
        "First {n} games: {first_wins} won, average score {first}. "
        "Last {n}: {last_wins} won, average score {last}."
    ).format(
        n=span,
        first=_average(first),
        last=_average(last),
        first_wins=sum(finished.won for finished in first),
        last_wins=sum(finished.won for finished in last),
    )


def running_average(scores: list[int]) -> list[float]:
    """Average the scores in a window round each game: a fifth of all games, or at least three."""
    reach, sums = max(1, len(scores) // 10), [0, *accumulate(scores)]
    spans = ((max(0, n - reach), min(len(scores), n + reach + 1)) for n in range(len(scores)))
    return [(sums[end] - sums[start]) / (end - start) for start, end in spans]


def ticks(lowest: int, highest: int) -> range:
    """Return at most six round numbers whose range includes both values and zero."""
    lowest, highest = min(0, lowest), max(10, highest)
    steps = (digit * 10**power for power in count() for digit in (5, 10, 20, 25))
    scales = (range(lowest // step * step, highest + step, step) for step in steps)
    return next(scale for scale in scales if len(scale) <= 6)


class ScorePlot(QWidget):
    clicked = Signal(str)
    """This carries the key of the game whose dot was clicked."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("Scores over time"))
        self.dots: dict[str, QPointF] = {}
        """The position of each game's dot in the widget's pixels, as it was last drawn."""
        self._games: list[FinishedGame] = []
        self._ticks = ticks(0, 0)
        self._selected: str | None = None

    def show_games(self, games: list[FinishedGame]) -> None:
        scores = [finished.score for finished in games] or [50]
        self._games, self._ticks = games, ticks(min(scores), max(scores))
        self.setAccessibleDescription(describe_scores(games))
        self.update()

    def select(self, key: str | None) -> None:
        self._selected = key
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        click = event.position().x(), event.position().y()
        away = {key: dist(click, (at.x(), at.y())) for key, at in self.dots.items()}
        if away and away[nearest := min(away, key=away.__getitem__)] <= _CLICK_RADIUS * self._scale:
            self.clicked.emit(nearest)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self._scale, self._scale)
            self._draw_axes(painter)
            self._draw_legend(painter)
            self._draw_games(painter)
            if (at := self.dots.get(self._selected or "")) is not None:
                painter.setPen(QPen(QColor(palette.INK), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(at / self._scale, self._radius + 4.5, self._radius + 4.5)

    @property
    def _scale(self) -> float:
        return scale_of(self)

    @property
    def _area(self) -> QRectF:
        whole = QRectF(0, 0, self.width() / self._scale, self.height() / self._scale)
        return whole.adjusted(
            text_width(format_number(self._ticks[-1]), Face.BODY, _FONT_SIZE) + 12, 28, -2, -20
        )

    @property
    def _radius(self) -> float:
        return max(1.6, min(5, 28 / max(1, len(self._games)) ** 0.4))

    def _points(self, values: list[int] | list[float]) -> list[QPointF]:
        area, low, high = self._area.adjusted(10, 0, -10, 0), self._ticks[0], self._ticks[-1]
        left, step = area.x(), area.width() / max(1, len(values))
        bottom, rise = area.bottom(), area.height() / (high - low)
        return [
            QPointF(left + step * (n + 0.5), bottom - rise * (value - low))
            for n, value in enumerate(values)
        ]

    def _draw_axes(self, painter: QPainter) -> None:
        area = self._area
        painter.fillRect(area, QColor(palette.IVORY))
        for tick, at in zip(self._ticks, self._points(list(self._ticks)), strict=True):
            painter.setPen(QPen(QColor(palette.faint(palette.RULE, 0.45)), 0.8))
            painter.drawLine(QPointF(area.left(), at.y()), QPointF(area.right(), at.y()))
            label = format_number(tick)
            _draw_label(painter, label, area.left() - 6 - _width(label), at.y() + 4)
        painter.setPen(QPen(QColor(palette.CARDBOARD), 1))
        painter.drawRect(area)
        free, last_label = 0.0, ""
        points = self._points([0] * len(self._games))
        for n in range(0, len(points), max(1, ceil(len(points) / 60))):
            label, x = format_day(self._games[n].result.ended), points[n].x()
            left = max(0, x - _width(label) / 2)
            if label != last_label and free <= left <= area.right() - _width(label):
                _draw_label(painter, label, left, area.bottom() + 17)
                painter.drawLine(QPointF(x, area.bottom()), QPointF(x, area.bottom() + 4))
                free, last_label = left + _width(label) + 28, label

    def _draw_legend(self, painter: QPainter) -> None:
        painter.setFont(font(Face.TITLE, _FONT_SIZE))
        painter.setPen(QColor(palette.RED_INK))
        painter.drawText(QPointF(6, 17), _("Scores over time"))
        x = self._area.right()
        if len(self._games) >= _MIN_GAMES_FOR_AVERAGE:
            x -= _width(average := _("Average"))
            _draw_label(painter, average, x, 17)
            painter.setPen(QPen(QColor(_LINE), 2.5))
            painter.drawLine(QPointF(x - 21, 12), QPointF(x - 6, 12))
            x -= 33
        for won, word in ((False, pgettext("a game", "Lost")), (True, pgettext("a game", "Won"))):
            x -= _width(word)
            _draw_label(painter, word, x, 17)
            _set_dot_style(painter, 4.5, won=won)
            painter.drawEllipse(QPointF(x - 9, 12), 4.5, 4.5)
            x -= 26

    def _draw_games(self, painter: QPainter) -> None:
        scores, radius = [finished.score for finished in self._games], self._radius
        points, scale = self._points(scores), self._scale
        self.dots = {each.key: at * scale for each, at in zip(self._games, points, strict=True)}
        is_crowded = radius < 3
        painter.setOpacity(0.6 if is_crowded else 1)
        for won in (False, True):
            _set_dot_style(painter, radius, won=won)
            for finished, at in zip(self._games, points, strict=True):
                if finished.won == won:
                    painter.drawEllipse(at, radius, radius)
        painter.setOpacity(1)
        if len(scores) >= _MIN_GAMES_FOR_AVERAGE:
            line = self._points(running_average(scores))
            line = [*line[: -1 : ceil(len(line) / 100)], line[-1]]
            halo = [(palette.IVORY, 5.5)] if is_crowded else []
            for colour, width in (*halo, (_LINE, 2.5)):
                pen = QPen(QColor(colour), width)
                pen.setCapStyle(Qt.PenCapStyle.RoundCap)
                painter.setPen(pen)
                painter.drawPolyline(line)


def _set_dot_style(painter: QPainter, radius: float, *, won: bool) -> None:
    """Draw a win as a full dot and a loss as a hollow one, so that colour is not needed."""
    painter.setPen(
        QPen(QColor(palette.GREEN_INK if won else palette.RED_INK), max(0.9, radius * 0.33))
    )
    painter.setBrush(QColor(palette.GREEN_INK if won else palette.IVORY))


def _draw_label(painter: QPainter, text: str, x: float, baseline: float) -> None:
    painter.setFont(font(Face.BODY, _FONT_SIZE))
    painter.setPen(QColor(palette.FADED_INK))
    painter.drawText(QPointF(x, baseline), text)


def _width(text: str) -> float:
    return text_width(text, Face.BODY, _FONT_SIZE)


def _average(games: list[FinishedGame]) -> int:
    return round(fmean(finished.score for finished in games))
