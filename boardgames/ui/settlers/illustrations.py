"""Draws the figures in the rule book of Imperial Settlers, and the signs on its summary card."""

from functools import cache
from typing import Any

from boardgames.core.i18n import _
from boardgames.core.seats import Colour
from boardgames.settlers.cards import CardSet, Design, Faction, card_set, copies_of
from boardgames.settlers.goods import RESOURCES, Good
from boardgames.settlers.packs import standard_content
from boardgames.ui.render.figures import (
    arrow,
    column,
    cover,
    figures,
    label,
    leader,
    placed,
    plate,
    row,
    steps,
)
from boardgames.ui.render.materials import marker
from boardgames.ui.render.picture import LEFT, RIGHT, Art, Group, Layer
from boardgames.ui.settlers import art, card_art
from boardgames.ui.settlers.card_layout import Size
from boardgames.ui.settlers.icons import crest, goods_row, icon, token
from boardgames.ui.table.presenter import Illustrations

_WOOD, _STONE, _FOOD = RESOURCES
_GOLD, _WORKER, _SWORD = Good.GOLD, Good.WORKER, Good.SWORD
_TOKEN = 54
_PARTS_OF_A_CARD = (
    ((-200, -190), (-163, -214)),
    ((200, -208), (173, -222)),
    ((200, -40), (154, -14)),
    ((-200, -40), (-156, -12)),
    ((-200, 60), (-72, 48)),
    ((200, 130), (70, 126)),
    ((200, 215), (36, 238)),
)
"""The position of each label, and the point of the card that it names."""
_SIGNS = (
    *("gives", "or", "times", "each-round", "bonus"),
    *("store", "build", "raze", "deal", "rival-location"),
)


@cache
def _standard_cards() -> CardSet:
    return card_set(standard_content())


def _faction(name: str) -> Faction:
    return _standard_cards().factions[name]


def _card(design: str, size: Size = Size.HAND) -> Layer:
    card = _standard_cards().cards[f"{design}.1"]
    style = "common" if card.is_common else _faction(card.deck).style
    return card_art.card_face(card, style, size).group


def _changed_card(design: str, **changes: Any) -> Layer:
    """Draw a made-up card, for a part that no standard card has, with a common card's picture."""
    fields = _standard_cards().cards[f"{design}.1"].design.model_dump(exclude_defaults=True)
    card = copies_of(Design(**fields | changes | {"name": _("Example")}))[0]
    return card_art.card_face(card, "common", Size.HAND).group


def _tokens(*names: str, size: float = _TOKEN) -> Layer:
    return row(*(token(name, 0, 0, size) for name in names), gap=0)


def _icons(*names: str, size: float = 44, gap: float = 2) -> Layer:
    return row(*(icon(name, 0, 0, size) for name in names), gap=gap)


def _vp(n: int, size: float = _TOKEN) -> Layer:
    return goods_row((Good.VP,) * n, 0, 0, size, float("inf"))


def _goods(*labels: str) -> Layer:
    pieces = [_tokens(name, size=60) for name in (*RESOURCES, _GOLD, _WORKER, _SWORD, "shield")]
    return plate(steps(*zip(pieces, labels, strict=True), gap=30))


def _parts_of_a_card(*labels: str) -> Layer:
    scale = 0.86
    layers: list[Layer] = [placed(_card("green-canes", Size.FULL), scale=scale)]
    for text, ((x, y), (across, down)) in zip(labels, _PARTS_OF_A_CARD, strict=True):
        layers.append(leader((x * 0.95, y), (across * scale, down * scale)))
        layers.append(label(text, x, y, LEFT if x > 0 else RIGHT))
    return plate(Group(tuple(layers)))


def _kinds(*labels: str) -> Layer:
    cards = map(_card, ("barley-acre", "town-well", "old-wood"))
    return plate(steps(*zip(cards, labels, strict=True), gap=60))


def _boards(*, storing: bool) -> Layer:
    boards = (
        art.faction_board(faction, storing) for faction in _standard_cards().factions.values()
    )
    return row(*boards, gap=2)


def _empire(faction: str, common: str, deal: str) -> Layer:
    rows = (
        (("marble-face",), ("pine-stand", "toll-gate")),
        (("high-water",), ("cooperage",)),
        (("chisel-yard", "sand-ring"), ("old-wood",)),
    )
    layers: list[Layer] = [placed(card_art.deal_strip(_GOLD, "roman"), 0, -212)]
    layers.append(art.faction_board(_faction("romans"), shows_store=False).group)
    for n, sides in enumerate(rows):
        for sign, designs in zip((-1, 1), sides, strict=True):
            for place, design in enumerate(designs):
                x, y = sign * (162 + 126 * place), 158 * (n - 1)
                layers.append(placed(_card(design, Size.TABLE), x, y))
    names = label(faction, -225, -262), label(common, 225, -262), label(deal, 0, -262)
    return plate(Group((*layers, *names)))


def _draft(discarded: str) -> Layer:
    designs = "slate-pit", "bee-garden", "hill-mill"
    takers = Colour.BLUE, Colour.WHITE, Colour.RED
    taken = [column(_card(d), marker(c), gap=8) for d, c in zip(designs, takers, strict=True)]
    last = column(_card("footbridge"), Group((label(discarded),)), gap=27)
    return plate(row(*taken, last, gap=24))


def _production(*labels: str) -> Layer:
    romans = _faction("romans")
    sources = (
        (crest(romans.style, 56), (*romans.produces, "shield")),
        (card_art.deal_strip(_GOLD, romans.style).group, (_GOLD,)),
        (_card("ox-meadow", Size.TABLE), (_FOOD, _WORKER)),
    )
    cells = [
        Group((source, label(text, 0, -98), placed(_tokens(*goods, size=42), 0, 108)), 236 * n)
        for n, ((source, goods), text) in enumerate(zip(sources, labels, strict=True))
    ]
    return plate(Group(tuple(cells)))


def _build(paid: str, built: str) -> Layer:
    return plate(
        steps((_tokens(_WOOD, _GOLD, _STONE), paid), arrow(), (_card("plank-mill"), built))
    )


def _house(location: str, foundation: str) -> Layer:
    either = (
        (_card("footbridge", Size.TABLE), location),
        (card_art.foundation(Size.TABLE), foundation),
    )
    return plate(steps(*either, figures("+"), _tokens(_STONE), arrow(), _card("coin-house")))


def _deal(card: str, deal: str, good: str) -> Layer:
    strip = card_art.deal_strip(_GOLD, "roman")
    return plate(
        steps((_card("coin-house"), card), arrow(), (strip, deal), arrow(), (_tokens(_GOLD), good))
    )


def _raze_card(card: str, gain: str) -> Layer:
    gained = _tokens(_STONE, _GOLD)
    return plate(steps(_tokens(_SWORD), (_card("deep-seam"), card), arrow(), (gained, gain)))


def _raze_location(location: str, gain: str, left: str) -> Layer:
    target, remains = _card("barley-acre", Size.TABLE), card_art.foundation(Size.TABLE)
    return plate(
        steps(
            _tokens(_SWORD, _SWORD, size=48),
            (target, location),
            arrow(),
            (_tokens(_FOOD, _FOOD, size=48), gain),
            (row(remains, _tokens(_WOOD, size=48)), left),
            gap=22,
        )
    )


def _activate(price: str, location: str, effect: str) -> Layer:
    paid, gained = (_tokens(_WORKER), price), (_tokens(_WOOD, _WOOD), effect)
    return plate(steps(paid, arrow(), (_card("old-wood"), location), arrow(), gained))


def _priced_options(either: str, other: str) -> Layer:
    options = [
        {"pay": price, "effect": [{"do": "gain", "goods": gain}]}
        for price, gain in (("gold", "2 vp"), ("stone", "vp"))
    ]
    effect = [{"do": "priced_options", "options": options}]
    card = _changed_card("night-market", kind="action", pay="", uses=1, effect=effect)
    first, second = row(_tokens(_GOLD), arrow(), _vp(2)), row(_tokens(_STONE), arrow(), _vp(1))
    return plate(steps(card, (first, either), (second, other), gap=50))


def _open_production(sent: str, location: str, gain: str, reward: str) -> Layer:
    card = _changed_card(
        "clay-bank",
        kind="production",
        pay="",
        uses=1,
        open=True,
        effect=[{"do": "gain", "goods": "2 stone"}],
    )
    gains = (_tokens(_STONE, _STONE), gain), (_tokens(_WORKER), reward)
    return plate(steps((_tokens(_WORKER), sent), (card, location), arrow(), *gains, gap=22))


def _set(built: str, feature: str) -> Layer:
    designs = "pine-stand", "slate-pit", "barley-acre"
    colours = [_standard_cards().cards[f"{design}.1"].design.colours[0] for design in designs]
    when, effect = {"on": "set", "colours": colours}, [{"do": "gain", "goods": "3 vp"}]
    card = _changed_card("town-well", when=when, effect=effect)
    cards = row(*(_card(design, Size.TABLE) for design in designs), gap=6)
    return plate(steps((cards, built), (card, feature), arrow(), _vp(3), gap=22))


def _exchange() -> Layer:
    stroke = icon("or", 0, 0, 40)
    wood, stone, food = map(_tokens, RESOURCES)
    either = row(wood, stroke, stone, stroke, food, stroke, _icons(Good.CARD, size=60), gap=0)
    return plate(steps(_tokens(_WORKER, _WORKER), arrow(), either))


def _protect(shield: str, samurai: str) -> Layer:
    def guarded(design: str, guard: str) -> Layer:
        return Group((_card(design, Size.TABLE), token(guard, -22, -24, 62)))

    both = (guarded("toll-gate", "shield"), shield), (guarded("rice-steps", "samurai"), samurai)
    return plate(steps(_tokens(_SWORD, _SWORD, _SWORD), arrow(), *both))


def _signs(*labels: str) -> Layer:
    cells = [
        Group((icon(sign, 0, 0, 46), label(text, 0, 44)), 140 * (n % 5), 96 * (n // 5))
        for n, (sign, text) in enumerate(zip(_SIGNS, labels, strict=True))
    ]
    return plate(Group(tuple(cells)))


def _scoring(track: str, common: str, faction: str) -> Layer:
    def worth(design: str, vp: int) -> Layer:
        return Group((_card(design, Size.TABLE), placed(_vp(vp), 0, -28)))

    on_track, plus = (_vp(31, 66), track), figures("+")
    commons, own = (worth("pine-stand", 7), common), (worth("marble-face", 12), faction)
    return plate(steps(on_track, plus, commons, plus, own, arrow(), _vp(50, 76), gap=14))


def _attack(*labels: str) -> Layer:
    line = [card_art.attack_card(good, Size.TABLE) for good in (_WOOD, _GOLD, _STONE)]
    hit = card_art.card_face(_standard_cards().cards["toll-gate.2"], "common", Size.TABLE)
    *attackers, target = zip((*line, hit), labels, strict=True)
    return plate(steps(*attackers, arrow(), target, gap=18))


def _pass_along(kept: str, passed: str) -> Layer:
    others = row(_card("bee-garden"), _card("hill-mill"), arrow(), marker(Colour.BLUE, scale=1.3))
    return plate(steps((_card("slate-pit"), kept), (others, passed), gap=60))


def _sign(upper: Layer, lower: Layer) -> Layer:
    return column(upper, lower, gap=4)


ILLUSTRATIONS: Illustrations = {
    "cover": lambda: cover("settlers/box"),
    "goods": _goods,
    "card": _parts_of_a_card,
    "kinds": _kinds,
    "boards": lambda: _boards(storing=False),
    "storing-boards": lambda: _boards(storing=True),
    "empire": _empire,
    "draft": _draft,
    "production": _production,
    "build": _build,
    "house": _house,
    "deal": _deal,
    "raze-card": _raze_card,
    "raze-location": _raze_location,
    "activate": _activate,
    "exchange": _exchange,
    "protect": _protect,
    "signs": _signs,
    "priced-options": _priced_options,
    "open-production": _open_production,
    "set": _set,
    "scoring": _scoring,
    "attack": _attack,
    "pass-along": _pass_along,
    "sign-goal": lambda: Group((Art("table/laurel", scale=1.3), token("vp", 0, -6, 54))),
    "sign-round": lambda: _icons(Good.CARD, "production", "action", size=48),
    "sign-build": lambda: _sign(_icons(*RESOURCES), _icons(Good.HOUSE, "gives", "build")),
    "sign-deal": lambda: _sign(
        _icons("faction-card", "gives", "deal"), card_art.deal_strip(_GOLD, "roman").group
    ),
    "sign-raze": lambda: row(_tokens(_SWORD), _icons("gives", "raze", size=48), gap=0),
    "sign-activate": lambda: row(_tokens(_WORKER), _icons("gives", "action", size=48), gap=0),
    "sign-exchange": lambda: _sign(
        _icons(_WORKER, _WORKER, "gives"), _icons(*RESOURCES, Good.CARD, size=38)
    ),
    "sign-protect": lambda: _tokens("shield", "samurai", size=64),
    "sign-rival": lambda: row(*(card_art.attack_card(good, Size.TILE) for good in (_WOOD, _GOLD))),
}
