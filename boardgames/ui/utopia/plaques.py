"""The turn queue: a plaque for each player, in order of standing."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.ui.render import palette
from boardgames.ui.render.fonts import Face
from boardgames.ui.render.geometry import centre_of, corner_of
from boardgames.ui.render.materials import cardboard, cogs, marker, tab
from boardgames.ui.render.picture import (
    LEFT,
    Art,
    Box,
    Group,
    Ink,
    Layer,
    Picture,
    Shape,
    Text,
    disc,
    picture,
)
from boardgames.ui.table.player_names import player_name
from boardgames.ui.table.sprite import Depth, Sprite
from boardgames.ui.utopia import keys, places
from boardgames.ui.utopia.places import PLAQUE_WIDTH
from boardgames.ui.utopia.tips import Tips
from boardgames.utopia.material import PRIVILEGES
from boardgames.utopia.state import UtopiaView
from boardgames.utopia.table import Step, Table


def plaque_area(table: Table, seat: int) -> QRectF:
    """The plaque of the player to move sticks out of the row."""
    players = table.board.players
    x = places.COLUMN_X + (0 if _is_playing(table, seat) else 12)
    y = places.plaque_top(players, table.standing.index(seat))
    return QRectF(x, y, PLAQUE_WIDTH, places.plaque_height(players))


def plaques(view: UtopiaView, seats: Sequence[Seat]) -> Iterator[Sprite]:
    tips = Tips(view, seats)
    for seat, player in enumerate(seats):
        area = plaque_area(view.table, seat)
        face = _plaque(view, seat, player, area.height())
        tip = partial(tips.plaque, seat)
        yield Sprite(keys.Plaque(seat), face, corner_of(area), Depth.PIECES - seat, tip)
        yield Sprite(keys.Purse(seat), Picture(), centre_of(area))


def _is_playing(table: Table, seat: int) -> bool:
    return seat == table.to_move and table.step is not Step.OVER


def _status(table: Table, seat: int) -> str:
    if table.step is Step.OVER:
        return _("winner") if seat == table.standing[0] else _("finished")
    if _is_playing(table, seat):
        return _("playing") if table.named_by is None else _("extra turn")
    if table.step is Step.DISCARD:
        return _("to discard") if table.owed[seat] else _("ready")
    if seat in table.acted:
        return _("done")
    following = [s for s in table.queue() if s != table.to_move]
    return _("next") if seat == following[0] else _("waiting")


def _plaque(view: UtopiaView, seat: int, player: Seat, height: float) -> Picture:
    table, middle = view.table, height / 2
    upper, lower = middle - 4, middle + 19
    playing = _is_playing(table, seat)
    rank = (_("1st"), _("2nd"), _("3rd"), _("4th"), _("5th"))[table.standing.index(seat)]
    ink, face = (palette.RED_INK, Face.BOLD) if playing else (palette.FADED_INK, Face.ITALIC)
    rule = Ink(None, palette.RULE, 0.9)
    card = (
        Box(-7, -9, 13, 18, 2, Ink("#1d4862", palette.CREAM)),
        disc(-0.5, 0, 2.5, Ink(palette.GOLD)),
    )
    layers: list[Layer] = [
        cardboard(PLAQUE_WIDTH, height),
        tab(58, height, palette.OWNER[player.colour]),
        marker(player.colour, 26, middle + 1, 1.08),
        player_name(player, 66, upper, 22, palette.INK, 164),
        Text(f"{rank} · {_status(table, seat)}", 66, lower, 18, ink, face, LEFT, 120),
        Shape(((281, 11), (281, height - 11)), rule),
        Group(card, 196, lower - 7, rotation=-12),
        Group(card, 201, lower - 7, rotation=8),
        Text(str(view.hand_sizes[seat]), 211, lower, 19, face=Face.BOLD, align=LEFT),
        Art(f"utopia/base-{player.colour}", 249, lower - 5, 0.36),
        Art(f"utopia/base-{player.colour}", 249, lower - 10, 0.36),
        Text(str(table.bases_left(seat)), 264, lower, 19, face=Face.BOLD, align=LEFT),
        Text(
            str(table.scores[seat]),
            335 if table.step is Step.OVER else 304,
            middle + 11,
            34,
            face=Face.BOLD,
            max_width=42,
        ),
    ]
    if table.step is not Step.OVER:
        layers += [
            Text(f"+{table.income(seat)}", 355, upper + 1, 22, palette.GREEN_INK, Face.BOLD),
            Text(_("income"), 355, lower - 1, 17, palette.FADED_INK, Face.ITALIC, max_width=56),
        ]
    layers += cogs(player, 26, middle + 19)
    for n in range(PRIVILEGES):
        x, y = 244 + 22 * n, upper - 8
        spent = disc(x, y, 9, rule._replace(dashed=True))
        layers.append(Art("utopia/privilege", x, y, 0.43) if n < table.privileges[seat] else spent)
    if playing:
        layers.insert(0, Box(-4, -4, PLAQUE_WIDTH + 9, height + 11, 10, Ink("#ffd54a")))
    return picture(*layers)
