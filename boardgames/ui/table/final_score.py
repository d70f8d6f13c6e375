"""The end of a game: a score pad is filled in, item by item, and the winners are honoured."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSizeF

from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.core.seats import Seat, verdict
from boardgames.games import GAMES
from boardgames.ui.render import palette
from boardgames.ui.render.geometry import Point, corners
from boardgames.ui.render.materials import cogs, marker, portrait, ribbon
from boardgames.ui.render.picture import (
    FLAT,
    LEFT,
    RIGHT,
    Art,
    Box,
    Group,
    Ink,
    Layer,
    Picture,
    Shape,
    Text,
    picture,
)
from boardgames.ui.render.text import Face, fit, wrap
from boardgames.ui.sound.cues import Cue
from boardgames.ui.sound.speaker import speaker
from boardgames.ui.table.animation import Tween
from boardgames.ui.table.camera import enlargement_in
from boardgames.ui.table.choice import Ask, Button, Choice, Command
from boardgames.ui.table.common_art import (
    FLOATING,
    HEAD,
    MARGIN,
    banner,
    ornament,
    stripe,
    titled_panel,
)
from boardgames.ui.table.log import events_of
from boardgames.ui.table.presenter import Presenter, Tally
from boardgames.ui.table.scene import Pose, SceneLayer, TableScene
from boardgames.ui.table.sprite import Depth, Key, Sprite

_ITEM_TIME = 2.2
"""The time for one item, as a multiple of the time that a piece takes to travel."""
_CROWNING_TIME = 2.2
"""The time for honouring the winners, as a multiple of the time for one item."""
_RUNNING = 0.7
"""The share of an item's time in which its numbers run. Then they stand still to be read."""
_ALMOST = 0.9999  # At this share an item is whole, but the next has not begun.


class FinalScore:
    """Shows and hides the score pad, and offers what can be done after the game."""

    def __init__(self, scene: TableScene, presenter: Presenter[Any], match: Match) -> None:
        self._scene, self._presenter, self._match = scene, presenter, match
        self._counting = Tween(scene)
        self.is_shown = False

    def count_up(self, travel_ms: float) -> None:
        """Show the pad and fill it in, at once if `travel_ms` is 0."""
        match, area = self._match, self._scene.camera.over(self._presenter.panel_area)
        tally = final_tally(match, self._presenter)
        title = GAMES[match.state.game].title
        pad = ScorePad(tally, match.seats, match.state.winners, area, title)
        scene, items = self._scene, len(tally.items)
        full, honours = pad.filled_in(items), pad.honours(match.resigned)
        crowning = WinnerAnimation(scene, honours, pad.wreaths())
        self.is_shown = True

        def step(progress: float) -> None:
            elapsed = progress * (items + _CROWNING_TIME)
            if elapsed < items:
                item, share = divmod(elapsed, 1)
                scene.show(SceneLayer.NOTE, pad.filled_in(item + min(share / _RUNNING, _ALMOST)))
                if 0 < share < _RUNNING:
                    speaker().play(Cue.COUNT)  # The speaker thins these to a steady tick.
                return
            if VERDICT not in scene.sprites(SceneLayer.NOTE):
                scene.show(SceneLayer.NOTE, [*full, *crowning.sprites])
            crowning.pose((elapsed - items) / _CROWNING_TIME)

        def rest() -> None:
            scene.show(SceneLayer.NOTE, [*full, *honours])
            self._after_count(travel_ms)

        if travel_ms:
            scene.prefetch(crowning.sprites)
            self._counting.start((items + _CROWNING_TIME) * _ITEM_TIME * travel_ms, step, rest)
        else:
            rest()

    def _after_count(self, travel_ms: float) -> None:
        """A subclass may show something else once the pad has been filled in."""

    def skip(self) -> bool:
        """Finish counting. Return False if the count had already ended."""
        counting = self._counting.running
        self._counting.finish()
        return counting

    def hide(self) -> None:
        self.is_shown = False
        self._counting.abandon()
        self._scene.show(SceneLayer.NOTE, [])

    def redraw(self) -> None:
        if self.is_shown:
            self._counting.abandon()
            self.count_up(0)

    def toggle(self) -> None:
        if self.is_shown:
            self.hide()
        else:
            self.count_up(0)

    def choice(self) -> Choice:
        buttons = (
            Button(_("See the board") if self.is_shown else _("See the result"), Command.RESULT),
            Button(_("Look back"), Ask(_ways_back)),
            Button(_("Shelf"), Command.SHELF),
            Button(_("Play again"), self._rematch(), primary=True),
        )
        return Choice(_("The game is over."), buttons=buttons)

    def _rematch(self) -> Ask | Command:
        """Ask which deal to play, unless the game's moves are lost and its deal with them."""
        return Ask(self._deals) if self._match.history else Command.NEW_DEAL

    def _deals(self) -> Choice:
        if (first := self._match.start.round) > 1:
            prompt = _("With the same deal, the game starts in round {n} again.").format(n=first)
        else:
            prompt = _("Do you want new cards, or the same ones again?")
        buttons = (
            Button(_("Same deal"), Command.SAME_DEAL),
            Button(_("New deal"), Command.NEW_DEAL, primary=True),
        )
        return Choice(prompt, buttons=buttons)


def final_tally(match: Match, presenter: Presenter[Any]) -> Tally:
    if match.resigned is not None:
        remark = _("The game was given up in round {n}, and counts as lost.")
        items = ((_("Points so far"), tuple(match.state.scores)),)
        return Tally(items, remark.format(n=match.state.round))
    events = [event.seen_by(None) for event in events_of(match.history)]
    return presenter.tally(match.state.view(None), events)


def _ways_back() -> Choice:
    buttons = Button(_("Timeline"), Command.TIMELINE), Button(_("Review"), Command.REVIEW)
    return Choice(
        _("Do you want to replay the moves, or have the computer review them?"), buttons=buttons
    )


VERDICT = "verdict"

_LABELS = 390
_NARROWEST_COLUMN, _LEAST_COLUMNS = 190, 540
_MARKERS, _NAMES, _FIRST_ROW = HEAD + 108, HEAD + 196, HEAD + 232
_ROW, _TOTALS = 50, 112
_EARNERS, _EARNER_PITCH = 5, 23
_REMARK_SIZE, _REMARK_PITCH = 25, 30


class ScorePad:
    """The pad's sprites. Its columns are in the order of the seats, which gives nothing away.

    The pad is drawn once. Whatever changes while it is filled in is a small sprite of its own.
    """

    def __init__(
        self, tally: Tally, seats: Sequence[Seat], winners: Sequence[int], area: QRectF, game: str
    ) -> None:
        self._tally, self._seats, self._winners = tally, seats, winners
        self._emblem = _emblem(game, (_LABELS + MARGIN) / 2, (HEAD + _FIRST_ROW) / 2 + 14)
        self._column = max(_NARROWEST_COLUMN, _LEAST_COLUMNS / len(seats))
        self._width = _LABELS + self._column * len(seats) + MARGIN
        lines = min(_EARNERS, max(map(len, tally.earners), default=0))
        self._earners_height = lines and max(lines, 2) * _EARNER_PITCH + 8
        self._totals_top = self._top(len(tally.items)) + 8
        self._remark = wrap(tally.remark, Face.ITALIC, _REMARK_SIZE, self._width - 2 * MARGIN)
        self._foot = self._totals_top + _TOTALS + 14
        height = self._foot + _REMARK_PITCH * len(self._remark) + MARGIN + 12 * bool(self._remark)
        self._factor = enlargement_in(area.size(), QSizeF(self._width, height))
        self._corner = area.center() - QPointF(self._width, height) * self._factor / 2
        self._best = max(
            1, *map(sum, zip(*(points for _label, points in tally.items), strict=True))
        )
        blank = picture(
            titled_panel(self._width, height, _("Final score")), *self._print(), shadow=FLOATING
        )
        self._blank = self._sprite("score pad", blank, 0, 0, lift=0)
        self._earners = self._sprite("earners", _flat(*self._print_earners()), 0, 0)

    def filled_in(self, counted: float) -> list[Sprite]:
        """Return the pad after `counted` items. Within an item, the numbers run."""
        sprites = [self._blank]
        if counted < len(self._tally.items):
            inner = self._width - 2 * MARGIN
            light = Box(
                0, 0, inner, _ROW, 5, Ink(palette.faint(palette.GLOW, 0.2), palette.GOLD, 2)
            )
            top = self._top(int(counted))
            sprites.append(self._sprite("row", _flat(light), MARGIN, top, lift=0.1))
        for seat in range(len(self._seats)):
            sprites += self._figures(seat, counted)
        if counted >= 1 and self._earners_height:
            sprites.append(self._earners)
        if counted >= len(self._tally.items):
            sprites += self._columns_to_point_at()
        return sprites

    def honours(self, resigned: int | None = None) -> list[Sprite]:
        """Return the verdict, the wreaths and the remark, which are added after the count."""
        words = verdict(self._seats, self._winners, resigned)
        cloth = banner(words, self._width - 160, palette.RED_INK if self._winners else palette.NAVY)
        sprites = [self._sprite(VERDICT, picture(cloth), self._width / 2, HEAD / 2 + 4, lift=0.6)]
        for seat in self._winners:
            sprites += self._crown(seat)
        if self._remark:
            rows = (
                Text(row, 0, n * _REMARK_PITCH, _REMARK_SIZE, face=Face.ITALIC)
                for n, row in enumerate(self._remark)
            )
            sprites.append(self._sprite("remark", _flat(*rows), self._width / 2, self._foot + 38))
        return sprites

    def wreaths(self) -> list[Point]:
        """Return the points on the table where the winners' wreaths lie."""
        return [self._on_table(self._middle(seat), _MARKERS) for seat in self._winners]

    def _print(self) -> Iterator[Layer]:
        left, right, top = MARGIN, self._width - MARGIN, self._totals_top
        for row, (label, _points) in enumerate(self._tally.items):
            y = self._top(row)
            if row % 2 == 0:
                yield stripe(self._width, y, self._top(row + 1) - y)
            yield Text(label, left + 14, y + 33, 26, align=LEFT, max_width=_LABELS - left - 24)
        for y, weight in ((_FIRST_ROW, 1.4), (top - 4, 2.4), (top + 1, 1)):
            yield Shape(((left, y), (right, y)), Ink(None, palette.INK, weight))
        yield Text(_("Total"), left + 14, top + 58, 36, palette.INK, Face.TITLE, LEFT)
        yield self._emblem
        for seat, player in enumerate(self._seats):
            x, edge = self._middle(seat), _LABELS + seat * self._column
            yield Shape(((edge, HEAD + 44), (edge, self._foot - 14)), Ink(None, palette.RULE, 1))
            if player.is_human:
                yield marker(player.colour, x, _MARKERS, 1.75)
            else:
                yield portrait(player.colour, x, _MARKERS - 4, 1.7)
                yield Group(_on_portrait(player), x, _MARKERS)
            yield from self._name(player, x)
            groove = Ink(palette.faint(palette.CARDBOARD, 0.25))
            yield Box(edge + 22, top + 76, self._column - 44, 14, 7, groove)

    def _print_earners(self) -> Iterator[Layer]:
        """Draw each seat's best earners below the first item, and the sum of the others."""
        top, room = _FIRST_ROW + _ROW + 14, min(self._column - 24, 240)
        if self._tally.tips:
            invitation = _("Choose a column to see all its cards.")
            for n, row in enumerate(wrap(invitation, Face.ITALIC, 20, _LABELS - MARGIN - 24)):
                yield Text(
                    row, MARGIN + 14, top + n * _EARNER_PITCH, 20, face=Face.ITALIC, align=LEFT
                )
        for seat, earners in enumerate(self._tally.earners):
            if len(earners) > _EARNERS:
                rest = sum(points for _name, points in earners[_EARNERS - 1 :])
                earners = [*earners[: _EARNERS - 1], (_("All the rest"), rest)]
            left = self._middle(seat) - room / 2
            for n, (name, points) in enumerate(earners):
                y = top + n * _EARNER_PITCH
                yield Text(name, left, y, 20, align=LEFT, max_width=room - 26)
                yield Text(str(points), left + room, y, 20, align=RIGHT)

    def _columns_to_point_at(self) -> Iterator[Sprite]:
        size = QSizeF(self._column, self._foot - HEAD - 48) * self._factor
        for seat, tip in enumerate(self._tally.tips):
            column = self._sprite(
                ("column", seat), Picture(), _LABELS + seat * self._column, HEAD + 36, lift=0.5
            )
            yield replace(column, tip=tip, area=corners(QRectF(QPointF(), size)))

    def _top(self, row: int) -> float:
        return _FIRST_ROW + row * _ROW + (self._earners_height if row else 0)

    def _name(self, player: Seat, x: float) -> list[Layer]:
        """Draw a name on two lines if it would otherwise be tiny or cut short."""
        room = self._column - 14
        if fit(player.label, Face.TITLE, 26, room)[1] >= 21:
            return [Text(player.label, x, _NAMES + 12, 26, face=Face.TITLE, max_width=room)]
        first, *rest = wrap(player.label, Face.BOLD, 21, room)
        return [
            Text(row, x, _NAMES + (24 * n if rest else 12), 21, face=Face.BOLD, max_width=room)
            for n, row in enumerate(filter(None, (first, " ".join(rest))))
        ]

    def _figures(self, seat: int, counted: float) -> Iterator[Sprite]:
        x, total = self._middle(seat), 0
        for row, (_label, points) in enumerate(self._tally.items):
            if counted > row:
                total += (n := round(points[seat] * min(1, counted - row)))
                figure = _flat(Text(str(n or "–"), 0, 0, 31))
                yield self._sprite(("item", row, seat), figure, x, self._top(row) + 35)
        figure = _flat(Text(str(total), 0, 0, 60, face=Face.BOLD))
        yield self._sprite(("total", seat), figure, x, self._totals_top + 62)
        if total > 0:
            room, paint = self._column - 44, palette.OWNER[self._seats[seat].colour]
            length = 14 + (room - 14) * min(1, total / self._best)
            bar = _flat(Box(0, 0, length, 14, 7, Ink(paint, palette.INK, 1.2)))
            yield self._sprite(("bar", seat), bar, x - room / 2, self._totals_top + 76)

    def _crown(self, seat: int) -> Iterator[Sprite]:
        x, width, top = self._middle(seat), self._column, HEAD + 36
        # The frame lies on the rules of its column, or they would show double.
        gilding = Ink(
            (palette.faint(palette.GLOW, 0.08), palette.faint(palette.GLOW, 0.35)), palette.GOLD, 3
        )
        half = (self._foot - 12 - top) / 2
        frame = _flat(Box(-width / 2, -half, width, 2 * half, 10, gilding))
        yield self._sprite(("gilding", seat), frame, x, top + half, lift=0.1)
        wreath = picture(Art("table/laurel", 0, -4, 1.55), shadow=FLAT)
        yield self._sprite(("laurel", seat), wreath, x, _MARKERS, lift=0.4)
        if not (player := self._seats[seat]).is_human:  # The wreath must not hide these.
            yield self._sprite(("level", seat), _flat(*_on_portrait(player)), x, _MARKERS, lift=0.5)
        title, size = fit(self._tally.title or _("Winner"), Face.TITLE, 22, width - 64)
        sash = picture(ribbon(title, palette.RED_INK, size), shadow=FLAT)
        yield self._sprite(("ribbon", seat), sash, x, self._foot - 12, lift=0.4)

    def _middle(self, seat: int) -> float:
        return _LABELS + (seat + 0.5) * self._column

    def _on_table(self, x: float, y: float) -> Point:
        return self._corner.x() + x * self._factor, self._corner.y() + y * self._factor

    def _sprite(self, key: Key, face: Picture, x: float, y: float, lift: float = 0.2) -> Sprite:
        face = face if self._factor == 1 else face.scaled(self._factor)
        return Sprite(key, face, self._on_table(x, y), Depth.PANEL + lift, fixed=True)


def _on_portrait(player: Seat) -> tuple[Layer, ...]:
    """Draw the marker and the level that are pinned to a computer's portrait."""
    return marker(player.colour, 36, -36, 0.8), *cogs(player, 0, 38, 1.2)


def _emblem(game: str, x: float, y: float) -> Group:
    """Draw the game's title between two ornaments, as on a printed pad."""
    width = _LABELS - MARGIN - 40
    title = Text(game, 0, 12, 38, palette.RED_INK, Face.TITLE, max_width=width)
    return Group((ornament(0, -38, width), title, ornament(0, 38, width)), x, y)


def _flat(*layers: Layer) -> Picture:
    return picture(*layers, shadow=None)


_LEAVES = 30
_LEAF = ((0, -13), (5, -6), (6, 2), (0, 13), (-6, 2), (-5, -6))
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))  # This angle scatters the leaves evenly.
_SETTLING = QEasingCurve(QEasingCurve.Type.OutBack)
_SETTLED_AT = 0.3
_REACH, _LEAF_FALL = 260, 240


class WinnerAnimation:
    """The winners' honours settle on the pad, in a shower of gold leaves.

    Nothing is drawn anew meanwhile: sprites only move, grow and fade.
    """

    def __init__(
        self, scene: TableScene, honours: Sequence[Sprite], wreaths: Sequence[Point]
    ) -> None:
        self._scene, self._honours = scene, honours
        self._leaves = [_leaf(n, wreaths[n % len(wreaths)]) for n in range(_LEAVES * bool(wreaths))]
        self.sprites = [*honours, *self._leaves]

    def pose(self, progress: float) -> None:
        settled = min(1, progress / _SETTLED_AT)
        eased = _SETTLING.valueForProgress(settled)
        for sprite in self._honours:
            (x, y), is_verdict = sprite.at, sprite.key == VERDICT
            # Only what is small may change its size: stretching is slower than copying.
            grows = sprite.picture.bounds.height() < 200 and sprite.picture.bounds.width() < 300
            at = x, y - 60 * (1 - eased) * is_verdict
            size = 1 + 0.9 * (1 - eased) * grows
            self._scene.pose(SceneLayer.NOTE, sprite.key, Pose(at, size, min(1, 2 * settled)))
        flown = 1 - (1 - progress) ** 4
        for n, leaf in enumerate(self._leaves):
            angle, reach = n * _GOLDEN_ANGLE, _REACH * math.sqrt((n + 2) / _LEAVES) * flown
            x = leaf.at[0] + reach * math.cos(angle) + 12 * math.sin(9 * progress + n)
            y = leaf.at[1] + 0.6 * reach * math.sin(angle) + _LEAF_FALL * progress**2
            opacity = min(1, 10 * progress, 3 * (1 - progress))
            self._scene.pose(SceneLayer.NOTE, leaf.key, Pose((x, y), opacity=opacity))


def _leaf(n: int, at: Point) -> Sprite:
    gold = Ink((palette.GLOW, palette.GOLD), palette.WOOD, 0.9)
    face = picture(Shape(_LEAF, gold), shadow=None).turned(n % 6 * 30)
    return Sprite(("leaf", n), face, at, Depth.PANEL + 0.8, fixed=True)
