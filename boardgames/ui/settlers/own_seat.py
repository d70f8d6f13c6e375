"""The cloth at the near edge: the host's supply, hand, deck and outlook."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.settlers import scoring
from boardgames.settlers.goods import HELD, Good
from boardgames.settlers.state import SettlersView
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import ROUNDS
from boardgames.ui.render import palette
from boardgames.ui.render.fonts import Face
from boardgames.ui.render.geometry import centre_of, corner_of, corners
from boardgames.ui.render.materials import caption, cardboard, marker, stack
from boardgames.ui.render.picture import (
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
from boardgames.ui.settlers import faces, keys, pictures, places, trays
from boardgames.ui.settlers.faces import Size
from boardgames.ui.settlers.forecast import production
from boardgames.ui.settlers.hand import hand_sprites
from boardgames.ui.settlers.keys import Spot
from boardgames.ui.settlers.places import CLOTH, OUTLOOK, SUPPLY
from boardgames.ui.settlers.tips import Tips
from boardgames.ui.table import staples
from boardgames.ui.table.player_names import player_name
from boardgames.ui.table.sprite import Depth, Sprite

_RIM = 5
_COUNT_HEIGHT = 26
_GOODS_PER_ROW = 4
_GOODS_PITCH = 58


class OwnSeat:
    def __init__(self, view: SettlersView, seats: Sequence[Seat], host: int) -> None:
        self._view, self._table, self._player, self._host = view, view.table, seats[host], host
        self._empire, self._board = view.table.empires[host], view.table.set_up.boards[host]
        self._tips = Tips(view, seats)

    def sprites(self) -> Iterator[Sprite]:
        board, tips = self._board, self._tips
        cloth = faces.cloth(board.style, CLOTH.width(), CLOTH.height())
        yield Sprite(("cloth", self._host), cloth, corner_of(CLOTH), Depth.BOARD)
        yield from self._supply()
        yield from hand_sprites(self._view, self._player, self._host, tips)
        size, (x, y) = self._view.deck_sizes[board.id], places.FACTION_DECK
        deck = stack(faces.card_back(board.style, Size.TABLE).scaled(places.PILE_SCALE), size)
        yield Sprite(Spot.FACTION_DECK, deck, (x, y), tip=partial(tips.deck, board.id))
        yield Sprite("faction count", caption(staples.deck_caption(size), 110), (x, y + 96))
        tip = partial(tips.player, self._host)
        yield Sprite("outlook", self._outlook(), corner_of(OUTLOOK), tip=tip)

    def _supply(self) -> Iterator[Sprite]:
        empire, tips = self._empire, self._tips
        guards = [(Spot.SHIELD, "shield", empire.has_shield, tips.shield)]
        if self._board.japanese_rules:
            guards.append((Spot.SAMURAI, "samurai", empire.supply[Good.WORKER] > 0, tips.samurai))
        wells = _wells(len(HELD) + len(guards))
        yield Sprite("own supply", _tray(len(wells)), (0, 0), Depth.BOARD + 1)
        for good, area in zip(HELD, wells, strict=False):
            count = empire.supply[good]
            yield Sprite(
                keys.Held(good),
                trays.heap(good, count),
                centre_of(area),
                tip=partial(tips.held, self._host, good),
                area=corners(area.translated(-area.center()).adjusted(0, 0, 0, _COUNT_HEIGHT)),
                carried=pictures.piece(good),
                remainder=trays.heap(good, max(0, count - 1)),
            )
        for (key, name, at_hand, tip), area in zip(guards, wells[len(HELD) :], strict=True):
            figure = pictures.piece(name, 46) if at_hand else trays.vacancy(name)
            reach = corners(area.translated(-area.center()))
            yield Sprite(key, figure, centre_of(area), tip=tip, area=reach)

    def _outlook(self) -> Picture:
        table, width = self._table, OUTLOOK.width()
        flagged = self._host == table.first and not table.set_up.is_solo
        name = player_name(self._player, 44, 31, 22, palette.INK, width - 58 - 30 * flagged)
        layers: list[Layer] = [
            cardboard(width, OUTLOOK.height()),
            marker(self._player.colour, 25, 24, 0.8),
            name,
            pictures.score(self._empire.score, 27, 58),
            *self._standing(width),
            Shape(((14, 79), (width - 14, 79)), Ink(None, palette.RULE, 0.9)),
            *self._next_round(width),
        ]
        if flagged:
            layers.append(faces.token("first-player", name.bounds().right() + 16, 24, 28))
        return picture(*layers, shadow=FLAT)

    def _standing(self, width: float) -> Iterator[Layer]:
        """What follows the score."""
        if self._table.phase is Phase.OVER:
            yield Text(_("Final score"), 54, 64, 20, face=Face.BOLD, align=LEFT, max_width=180)
            return
        if self._empire.passed:
            yield Group((pictures.passed_label(),), 88, 58)
        else:
            yield Text(_("now"), 52, 64, 20, face=Face.BOLD, align=LEFT, max_width=76)
        at_end = _("{n} at end").format(n=scoring.projected_score(self._table, self._host))
        yield Text(at_end, width - 14, 64, 20, face=Face.BOLD, align=RIGHT, max_width=112)

    def _next_round(self, width: float) -> Iterator[Layer]:
        table, middle, room = self._table, width / 2, width - 24
        coming = table.phase is Phase.CARDS
        if table.round == ROUNDS and not coming:
            over = table.phase is Phase.OVER
            note = _("The game is over.") if over else _("This is the last round.")
            yield Text(note, middle, 130, 24, palette.RED_INK, Face.BOLD, max_width=room)
            return
        heading = _("This round you produce") if coming else _("Next round you produce")
        yield Text(heading, middle, 98, 19, palette.FADED_INK, Face.ITALIC, max_width=room)
        output = list(Counter(production(table, self._host)).items())
        half = len(output) if len(output) <= _GOODS_PER_ROW else -(-len(output) // 2)
        rows = ((output[:half], 116), (output[half:], 145)) if output[half:] else ((output, 130),)
        for goods, y in rows:
            pitch = min(_GOODS_PITCH, room / max(1, len(goods)))
            for n, (good, count) in enumerate(goods):
                x = middle - 10 + (n - (len(goods) - 1) / 2) * pitch
                yield from pictures.tally(good, count, x, y, 25)


@lru_cache(maxsize=2)
def _tray(wells: int) -> Picture:
    wood = Group((trays.tray(SUPPLY.width(), SUPPLY.height()),), *corner_of(SUPPLY))
    felt = (trays.well(*centre_of(a), a.width(), a.height()) for a in _wells(wells))
    return picture(wood, *felt)


def _wells(count: int) -> list[QRectF]:
    """A tall one for each good, over its number. The guards share the last column."""
    inside = SUPPLY.adjusted(_RIM, _RIM, -_RIM, -_RIM)
    width, guards = inside.width() / (len(HELD) + 1), count - len(HELD)
    tall, low = inside.height() - _COUNT_HEIGHT, inside.height() / guards
    cells = [QRectF(inside.x() + n * width, inside.y(), width, tall) for n in range(len(HELD))]
    cells += [
        QRectF(inside.right() - width, inside.y() + n * low, width, low) for n in range(guards)
    ]
    return [cell.adjusted(2, 2.5, -2, -2.5) for cell in cells]
