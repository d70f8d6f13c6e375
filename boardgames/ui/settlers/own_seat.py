"""The cloth at the near edge: the host's supply, hand, deck and outlook."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.settlers import scoring
from boardgames.settlers.goods import Good
from boardgames.settlers.state import SettlersView
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import ROUNDS
from boardgames.ui.paint import palette
from boardgames.ui.paint.fonts import Face
from boardgames.ui.paint.geometry import rectangle
from boardgames.ui.paint.materials import caption, cardboard, marker, stack
from boardgames.ui.paint.picture import (
    FLAT,
    LEFT,
    RIGHT,
    Group,
    Ink,
    Layer,
    Picture,
    Shape,
    Text,
    picture,
)
from boardgames.ui.settlers import faces, keys, pictures, places
from boardgames.ui.settlers.commons import tray, well
from boardgames.ui.settlers.faces import Size
from boardgames.ui.settlers.forecast import production
from boardgames.ui.settlers.keys import Spot
from boardgames.ui.settlers.places import CLOTH, FORECAST, HAND, SUPPLY
from boardgames.ui.settlers.tips import Tips
from boardgames.ui.table.curtain import curtain
from boardgames.ui.table.sprite import Depth, Sprite

_WELL_Y, _WELL_HEIGHT = 64, 108


class OwnSeat:
    def __init__(self, view: SettlersView, seats: Sequence[Seat], host: int) -> None:
        self._view, self._table, self._player, self._host = view, view.table, seats[host], host
        self._empire, self._board = view.table.empires[host], view.table.set_up.boards[host]
        self._tips = Tips(view, seats)

    def sprites(self) -> Iterator[Sprite]:
        board, tips = self._board, self._tips
        cloth = faces.cloth(board.style, CLOTH.width(), CLOTH.height())
        yield Sprite(("cloth", self._host), cloth, places.corner(CLOTH), Depth.BOARD)
        yield from self._supply()
        yield from self._hand()
        size, (x, y) = self._view.deck_sizes[board.id], places.FACTION_DECK
        deck = stack(faces.card_back(board.style, Size.TABLE).scaled(places.PILE_SCALE), size)
        yield Sprite(Spot.FACTION_DECK, deck, (x, y), tip=partial(tips.deck, board.id))
        yield Sprite("faction count", caption(_("Deck {n}").format(n=size), 110), (x, y + 94))
        yield Sprite(
            "outlook",
            self._outlook(),
            places.corner(FORECAST),
            tip=partial(tips.player, self._host),
        )

    def _supply(self) -> Iterator[Sprite]:
        empire, tips = self._empire, self._tips
        pitch = (SUPPLY.width() - 12) / (len(empire.supply) + 1)
        xs = [6 + pitch * (n + 0.5) for n in range(len(empire.supply) + 1)]
        wells = (well(x, _WELL_Y, pitch - 6, _WELL_HEIGHT) for x in xs)
        face = picture(tray(SUPPLY.width(), SUPPLY.height()), *wells)
        yield Sprite("own supply", face, places.corner(SUPPLY), Depth.BOARD + 1)
        y = SUPPLY.y() + _WELL_Y
        for x, (good, count) in zip(xs, empire.supply.items(), strict=False):
            yield Sprite(
                keys.Held(good),
                pictures.heap(good, count),
                (SUPPLY.x() + x, y),
                tip=partial(tips.held, self._host, good),
                area=rectangle(3 - pitch / 2, -_WELL_HEIGHT / 2, pitch - 6, _WELL_HEIGHT),
                carried=pictures.piece(good),
                remainder=pictures.heap(good, max(0, count - 1)),
            )
        x, area = SUPPLY.x() + xs[-1], rectangle(3 - pitch / 2, -26, pitch - 6, 52)
        has_samurai = self._board.japanese_rules
        shield = pictures.piece("shield", 48) if empire.has_shield else Picture()
        yield Sprite(Spot.SHIELD, shield, (x, y - 26 * has_samurai), tip=tips.shield, area=area)
        if has_samurai:
            figure = pictures.piece("samurai", 48) if empire.supply[Good.WORKER] else Picture()
            yield Sprite(Spot.SAMURAI, figure, (x, y + 26), tip=tips.samurai, area=area)

    def _hand(self) -> Iterator[Sprite]:
        view, table, middle = self._view, self._table, places.centre(HAND)
        backs, width = view.hand_backs[self._host], Size.HAND.width
        yield Sprite(Spot.HAND, Picture() if backs else caption(_("No cards in hand"), 300), middle)
        if view.seat != self._host and self._player.is_human:
            if backs:
                opens = self._host == table.to_move and table.phase is not Phase.OVER
                yield curtain(self._player, middle, opens=opens, height=HAND.height())
            return
        step = min(width + 4, (HAND.width() - width) / max(1, len(backs) - 1))
        for n, deck in enumerate(backs):
            off_centre = (n - (len(backs) - 1) / 2) * step
            at, tilt, z = (
                (middle[0] + off_centre, middle[1]),
                round(off_centre / 250),
                Depth.PIECES + 100 + n,
            )
            if view.seat != self._host:
                yield Sprite(
                    ("back", n), pictures.back(table.set_up, deck, Size.HAND).turned(tilt), at, z
                )
                continue
            card = view.hand[n]
            face = pictures.face(table.set_up, card, Size.HAND)
            showing = min(step, width) if n < len(backs) - 1 else width
            area = rectangle(-width / 2, -Size.HAND.height / 2, showing, Size.HAND.height)
            tip = partial(self._tips.card, card)
            yield Sprite(
                keys.Card(card), face.turned(tilt), at, z, tip, area, face, lands_by_overlap=True
            )

    def _outlook(self) -> Picture:
        table, width = self._table, FORECAST.width()
        name = Text(self._player.label, 48, 35, 23, palette.INK, Face.TITLE, LEFT, 130)
        at_end = _("{n} at end").format(n=scoring.projected_score(table, self._host))
        layers: list[Layer] = [
            cardboard(width, FORECAST.height()),
            marker(self._player.colour, 27, 27, 0.85),
            name,
            faces.icon(Good.VP, width - 122, 27, 38),
            Text(str(self._empire.score), width - 122, 34, 20, "#ffffff", Face.BOLD, max_width=28),
            Text(at_end, width - 14, 34, 20, face=Face.BOLD, align=RIGHT, max_width=86),
            Shape(((14, 51), (width - 14, 51)), Ink(None, palette.RULE, 0.9)),
        ]
        if self._host == table.first and not table.set_up.is_solo:
            layers.append(faces.token("first-player", name.bounds().right() + 16, 27, 28))
        if self._empire.passed:
            layers.append(Group((pictures.passed_label(),), width - 44, -2))
        if table.round == ROUNDS:
            note = (
                _("This is the last round.")
                if table.phase is not Phase.OVER
                else _("The game is over.")
            )
            return picture(
                *layers,
                Text(note, width / 2, 110, 24, palette.RED_INK, Face.BOLD, max_width=width - 24),
            )
        heading = _("Next round you produce")
        layers.append(
            Text(heading, width / 2, 75, 20, palette.FADED_INK, Face.ITALIC, max_width=width - 24)
        )
        output = list(Counter(production(table, self._host)).items())
        per_row = -(-len(output) // 2) if len(output) > 5 else 5
        for n, (good, count) in enumerate(output):
            row, column = divmod(n, per_row)
            in_row = min(per_row, len(output) - row * per_row)
            x, y = (
                width / 2 - 12 + (column - (in_row - 1) / 2) * 64,
                (100 + 33 * row if len(output) > 5 else 113),
            )
            layers += pictures.tally(good, count, x, y, 28)
        return picture(*layers, shadow=FLAT)
