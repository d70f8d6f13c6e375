"""The sheets that are laid over the island: the realm, the chronicle and the past campaigns."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate
from math import ceil

from PySide6.QtCore import QDate, QLocale, QRectF

from boardgames.core.descriptions import one_line
from boardgames.core.i18n import _, language, ngettext
from boardgames.settlers import card_text, words
from boardgames.settlers.campaign import text
from boardgames.settlers.campaign.content import Advance, DeckCard, Upkeep
from boardgames.settlers.campaign.run import Run
from boardgames.settlers.goods import goods_of
from boardgames.ui.render import palette
from boardgames.ui.render.geometry import corner_of
from boardgames.ui.render.materials import cardboard, ribbon
from boardgames.ui.render.picture import (
    CENTRE,
    FLAT,
    LEFT,
    RIGHT,
    Box,
    Group,
    Ink,
    Layer,
    Picture,
    Shape,
    Text,
    picture,
)
from boardgames.ui.render.text import SMALLEST, Face, wrap
from boardgames.ui.settlers.campaign.column import Tile, offer_tip
from boardgames.ui.settlers.campaign.parts import (
    SEA,
    card_tip,
    effect_face,
    faction_name,
    faction_of,
    offer_face,
    said_only,
    text_block,
)
from boardgames.ui.settlers.card_layout import WORD_GAP, Size
from boardgames.ui.settlers.icons import crest
from boardgames.ui.table.sprite import Depth, Sprite, Tip

SHEET = SEA.adjusted(-5, -5, 4, 0)
RUNS_ON_A_SHEET = 12
_TOP, _SIDE = 92, 44
_WIDTH, _HEIGHT = SHEET.width(), SHEET.height()


def _sheet(title: str, note: str, *layers: Layer) -> Sprite:
    """Return a sheet with a note at its foot."""
    head = Group((ribbon(title, palette.RED_INK, 30),), _WIDTH / 2, 48)
    area = QRectF(_SIDE, _HEIGHT - 66, _WIDTH - 2 * _SIDE, 52)
    foot = text_block(note, area, 22, Face.ITALIC, palette.FADED_INK, CENTRE, 0.5)
    face = picture(cardboard(_WIDTH, _HEIGHT), head, *layers, foot)
    return Sprite("sheet", face, corner_of(SHEET), Depth.PANEL)


def realm_upkeep(run: Run) -> str:
    """Return what all provinces cost together, or that there are none."""
    costs = [province.upkeep for province in run.provinces]
    total = Upkeep.model_construct(
        goods=goods_of(good for cost in costs for good in cost.goods),
        rival=sum(cost.rival for cost in costs),
        points=sum(cost.points for cost in costs),
    )
    sentence = (
        _("The upkeep of all provinces: {upkeep}") if costs else _("You have not landed yet.")
    )
    return sentence.format(upkeep=text.upkeep(total))


def realm_sprites(run: Run) -> Iterator[Sprite]:
    """Yield a card for each province, advance and bought card, as large as they all fit."""
    yield _sheet(_("Your realm"), realm_upkeep(run))
    cards: list[tuple[Picture, Callable[[], Tip]]] = []
    for province in run.provinces:
        note = _("Upkeep: {upkeep}").format(upkeep=text.upkeep(province.upkeep))
        gift, face = card_text.gift(province.gift), effect_face(province.gift, Size.FULL)
        tip = partial(card_tip, words.name(province.name), gift, note, face)
        cards.append((effect_face(province.effect, Size.WORDED), tip))
    bought: list[Advance | DeckCard] = [*run.advances, *run.cards]
    for offer in bought:
        cards.append((offer_face(offer, Size.WORDED), partial(offer_tip, offer)))
    room, width, height = _HEIGHT - _TOP - 70, Size.WORDED.width + 6, Size.WORDED.height + 6

    def scale_with(columns: int) -> float:
        return min(
            1.4, (_WIDTH - _SIDE) / columns / width, room / ceil(len(cards) / columns) / height
        )

    columns = max(range(len(cards), 0, -1), key=scale_with, default=1)
    for n, (face, explain) in enumerate(cards):
        scale, (row, column), rows = (
            scale_with(columns),
            divmod(n, columns),
            ceil(len(cards) / columns),
        )
        x = SHEET.center().x() + (column - (columns - 1) / 2) * width * scale
        y = SHEET.y() + _TOP + room / 2 + (row - (rows - 1) / 2) * height * scale
        yield Sprite(("realm", n), face.scaled(scale), (x, y), Depth.PANEL + 1, explain)


def chronicle_sprite(run: Run) -> Sprite:
    """Return the chronicle on two pages, in the largest type that fits."""
    paragraphs = text.chronicle(run) or [_("You have not landed yet.")]
    width, room = _WIDTH / 2 - 2 * _SIDE, _HEIGHT - _TOP - 76
    for size in range(25, SMALLEST - 1, -1):
        heights = [
            (len(wrap(p, Face.BODY, size, width, WORD_GAP.split)) + 0.6) * size * 1.14
            for p in paragraphs
        ]
        on_the_left = sum(end <= room for end in accumulate(heights))
        if sum(heights[on_the_left:]) <= room:
            break
    fold = (_WIDTH / 2, _TOP), (_WIDTH / 2, _TOP + room)
    layers: list[Layer] = [Shape(fold, Ink(None, palette.RULE, 1.2))]
    for n, (paragraph, height) in enumerate(zip(paragraphs, heights, strict=True)):
        first = on_the_left * (n >= on_the_left)
        x, y = _SIDE + 10 + (n >= on_the_left) * _WIDTH / 2, _TOP + 6 + sum(heights[first:n])
        middle = y + size * 0.6
        diamond = (x - 24, middle), (x - 18, middle - 7), (x - 12, middle), (x - 18, middle + 7)
        layers.append(Shape(diamond, Ink(palette.RED_INK)))
        layers.append(text_block(paragraph, QRectF(x, y, width, height), size))
    return _sheet(_("The chronicle"), one_line(_origin(run), f"{text.score(run)}."), *layers)


def _origin(run: Run) -> str:
    began = QLocale(language()).toString(QDate(run.began), _("d MMM yyyy"))
    return _("Begun on {date}, with the seed {seed}.").format(date=began, seed=run.seed)


def past_sprites(runs: Sequence[Run]) -> Iterator[Sprite]:
    """Yield a row for each of up to `RUNS_ON_A_SHEET` runs."""
    note = _("Choose a campaign to see its map and its chronicle.")
    yield _sheet(_("Past campaigns"), note if runs else _("No campaign has ended yet."))
    width, height = _WIDTH - 2 * _SIDE, 49
    for n, run in enumerate(runs):
        name, title, score = faction_name(run.faction), text.title(run), str(run.score)
        wins = ngettext("{n} game won", "{n} games won", run.wins).format(n=run.wins)
        ink = palette.GREEN_INK if run.is_triumph else palette.FADED_INK
        row = picture(
            Box(0, 0, width, height, 6, Ink(palette.IVORY, palette.RULE)),
            crest(faction_of(run.faction).style, 19, 28, height / 2),
            Text(name, 58, 32, 22, face=Face.TITLE, align=LEFT, max_width=160),
            Text(title, 226, 32, 22, ink, Face.TITLE, LEFT, 200),
            Text(wins, 436, 32, 21, align=LEFT, max_width=190),
            Text(_origin(run), 634, 32, 19, palette.FADED_INK, Face.ITALIC, LEFT, 416),
            Text(score, width - 16, 34, 28, palette.RED_INK, Face.BOLD, RIGHT),
            shadow=FLAT,
        )
        at = SHEET.x() + _SIDE, SHEET.y() + _TOP + n * (height + 7)
        about = one_line(f"{wins}.", f"{text.score(run)}.", _origin(run))
        yield Sprite(
            Tile("run", run.id), row, at, Depth.PANEL + 1, said_only(f"{name}: {title}", about)
        )
