"""What lies beside the campaign's board: the factions, the coming game, the offers, the verdict."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF

from boardgames.core.descriptions import one_line
from boardgames.core.i18n import N_, _, pgettext
from boardgames.settlers import card_text, words
from boardgames.settlers.campaign import text
from boardgames.settlers.campaign.content import (
    FINALE,
    USUAL_ROUNDS,
    Advance,
    DeckCard,
    Province,
    campaign_content,
)
from boardgames.settlers.campaign.run import MOST_DEFEATS, Run
from boardgames.settlers.cards import copies_of
from boardgames.settlers.conditions import Rival
from boardgames.ui.render import palette
from boardgames.ui.render.geometry import Point, corner_of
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
    box,
    centred_art,
    picture,
)
from boardgames.ui.render.text import Face
from boardgames.ui.settlers import art, colours
from boardgames.ui.settlers.campaign.island import offer_number, outcome
from boardgames.ui.settlers.campaign.parts import (
    COLUMN,
    DYES,
    GILT,
    RIVAL,
    banner,
    card_tip,
    crowns,
    faction_of,
    framed_picture,
    offer_face,
    said_only,
    text_block,
    title_band,
    upkeep_signs,
)
from boardgames.ui.settlers.card_layout import Size
from boardgames.ui.settlers.icons import crest, formula_row, gift_formula, icon, origin_sign
from boardgames.ui.table.sprite import Depth, Sprite, Tip

WIDTH, _GAP, _MARGIN = COLUMN.width(), 10, 12
_INNER = WIDTH - 2 * _MARGIN
_SLATE = colours.DECK["lasting"]
_UPKEEP_PAPER = Ink(("#fbe0d4", "#f2c4b4"), "#8c1d18", 0.9)


@dataclass(frozen=True, slots=True)
class Tile:
    """The key of something in the column that can be chosen: a faction, a province or an offer."""

    kind: str
    id: str


def _at(top: float) -> Point:
    return COLUMN.x(), COLUMN.y() + top


def _band(title: str, colour: str) -> list[Layer]:
    return title_band(title, QRectF(_MARGIN - 3, 9, _INNER + 6, 40), colour)


def _chosen_frame(height: float) -> list[Layer]:
    frame = Box(-1, -1, WIDTH + 2, height + 2, 8, Ink(None, "#0a2a86", 9))
    tick = Box(WIDTH - 48, 14, 30, 30, 15, Ink(palette.IVORY, "#0a2a86", 2))
    sign = centred_art("table/icon-tick", tick.bounds().center(), 24)
    return [frame, frame._replace(ink=Ink(None, "#ffffff", 3)), tick, sign]


# The factions

_INTRO_HEIGHT, _FACTION_HEIGHT = 232, 182
_HOMES = {
    "barbarian": "barbarian-horn-hall",
    "roman": "roman-laurel-arch",
    "egyptian": "egyptian-sun-stair",
    "japanese": "japanese-heron-keep",
}
_HOW_THEY_PLAY_ALONE = {
    "barbarian": N_("Raiders with many workers. What they raze, the rival cannot collect."),
    "roman": N_("Builders with the most production, who are rewarded for building."),
    "egyptian": N_("They turn gold into VP, use actions again and borrow the rival’s locations."),
    "japanese": N_("Traders in food and deals. The rival attacks their faction locations too."),
}


def faction_sprites(chosen: str, best_scores: Mapping[str, int]) -> Iterator[Sprite]:
    story = _(
        "Win the island in {games} solo games, most of {rounds} rounds. To win one, end with more "
        "faction locations than the rival has collected cards. Each win brings a province, and "
        "your VP become crowns, which buy advances and cards. The rival grows with each game: "
        "take its stronghold before it has beaten you {defeats} times."
    ).format(games=FINALE, rounds=USUAL_ROUNDS, defeats=MOST_DEFEATS)
    title, area = _("A new campaign"), QRectF(24, 58, WIDTH - 48, _INTRO_HEIGHT - 72)
    words_on_it = text_block(story, area, 23, align=CENTRE, drop=0.5)
    intro = picture(cardboard(WIDTH, _INTRO_HEIGHT), *_band(title, palette.RED_INK), words_on_it)
    yield Sprite("intro", intro, _at(0), tip=said_only(title, story))
    for n, faction in enumerate(map(faction_of, campaign_content().supplies)):
        name, height = words.name(faction.name), _FACTION_HEIGHT
        about = one_line(_(_HOW_THEY_PLAY_ALONE[faction.style]), text.supplies(faction.id))
        best = best_scores.get(faction.id)
        record = "" if best is None else _("Your best score: {n}").format(n=best)
        window = QRectF(_MARGIN, 55, 176, height - 67)
        face = picture(
            cardboard(WIDTH, height),
            *framed_picture(_HOMES[faction.style], window),
            *_band(name, colours.DECK[faction.style]),
            crest(faction.style, 17, 34, 29),
            banner(faction.style, 180, height - 12, 1.1),
            text_block(about, QRectF(220, 55, 350, height - 67 - 22 * bool(record)), 21, drop=0.5),
            Text(record, WIDTH - 16, height - 14, 18, palette.RED_INK, Face.ITALIC, RIGHT),
            *(_chosen_frame(height) if faction.id == chosen else ()),
        )
        top = _INTRO_HEIGHT + _GAP + n * (height + _GAP)
        tip = said_only(name, one_line(about, record))
        yield Sprite(Tile("faction", faction.id), face, _at(top), tip=tip)


# The coming game

_RIVAL_HEIGHT = 54


def event_sprite(run: Run, height: float) -> Sprite:
    """Return the coming game's event and rival. If it fills the column, its picture is large."""
    event, rules = run.event, text.event_rules(run.event)
    story, foot = words.name(event.story), height - _MARGIN - _RIVAL_HEIGHT
    layers: list[Layer] = [cardboard(WIDTH, height)]
    if height == COLUMN.height():
        area = QRectF(30, 610, WIDTH - 60, foot - 690)
        layers += (
            *framed_picture(event.picture, QRectF(_MARGIN, 56, _INNER, 440)),
            text_block(
                story, QRectF(30, 508, WIDTH - 60, 84), 25, Face.ITALIC, align=CENTRE, drop=0.5
            ),
            Shape(((60, 600), (WIDTH - 60, 600)), Ink(None, palette.RULE, 1.2)),
            text_block(
                "\n".join(filter(None, (*rules, text.supplies(run.faction)))),
                area,
                25,
                align=CENTRE,
                drop=0.4,
            ),
            text_block(
                words.solo_goal(),
                QRectF(30, foot - 68, WIDTH - 60, 60),
                22,
                Face.BOLD,
                align=CENTRE,
            ),
        )
    else:
        window = QRectF(_MARGIN, 56, 170, foot - 62)
        area = QRectF(194, 54, WIDTH - 208, foot - 58)
        said = text_block(" ".join(rules), area, 21, drop=0.5)
        if (spare := area.height() - said.bounds().height()) > 66:
            told = QRectF(area.x(), area.y(), area.width(), 64)
            layers.append(text_block(story, told, 19, Face.ITALIC, palette.FADED_INK, drop=0.5))
            said = said._replace(y=min(32, spare / 2))
        layers += (*framed_picture(event.picture, window), said)
    layers += (*_band(run.game_title, _SLATE), *origin_sign("event", 34, 29, 16))
    layers.append(Group(_rival_strip(run.rival), _MARGIN, foot))
    tip = said_only(run.game_title, one_line(story, *rules, text.rival(run)))
    return Sprite("event", picture(*layers), _at(0), tip=tip)


def _rival_strip(rival: Rival) -> tuple[Layer, ...]:
    layers: list[Layer] = [
        Box(0, 0, _INNER, _RIVAL_HEIGHT, 5, Ink(("#43303e", "#1e1622"), "#c8402c", 1.6)),
        banner(RIVAL, 28, _RIVAL_HEIGHT - 6, 0.62),
    ]
    figures = {
        _("Cards a round"): ("common-card", rival.cards),
        _("Attacks a round"): ("raze", rival.attacks),
        _("Cards of head start"): ("rival-location", rival.head_start),
    }
    for n, (label, (sign, count)) in enumerate(figures.items()):
        x, area = 76 + n * 166, QRectF(130 + n * 166, 4, 90, _RIVAL_HEIGHT - 8)
        layers += (
            *origin_sign(sign, x, _RIVAL_HEIGHT / 2, 16),
            Text(str(count), x + 34, 37, 30, GILT, Face.BOLD),
            text_block(label, area, 18, colour=palette.CREAM, drop=0.5),
        )
    return tuple(layers)


# The provinces on offer

_BRIEF_EVENT, _PROVINCE_HEIGHT = 250, 240


def province_sprites(run: Run, chosen: Province | None) -> Iterator[Sprite]:
    yield event_sprite(run, _BRIEF_EVENT)
    seized = run.seized_for(chosen) if chosen else None
    for n, province in enumerate(run.province_offers):
        face = _province_card(province, n + 1, is_chosen=province == chosen)
        if province == seized:
            mark = ribbon(_("Falls to the rival"), DYES[RIVAL], 17, Face.BOLD)
            face = picture(*face.layers, banner(RIVAL, 97, 176, 1.2), Group((mark,), 97, 180))
        top = _BRIEF_EVENT + _GAP + n * (_PROVINCE_HEIGHT + _GAP)
        sentences = words.name(province.story), card_text.gift(province.gift)
        tip = said_only(
            words.name(province.name), one_line(*sentences, text.upkeep(province.upkeep))
        )
        yield Sprite(Tile("province", province.id), face, _at(top), tip=tip)


def _province_card(province: Province, number: int, *, is_chosen: bool) -> Picture:
    effect, height = province.gift, _PROVINCE_HEIGHT
    gift, upkeep = QRectF(192, 54, 380, 107), QRectF(192, 165, 380, 64)
    window = QRectF(_MARGIN, 56, 170, height - 69)
    marks = enumerate(effect.colours)
    return picture(
        cardboard(WIDTH, height),
        *framed_picture(effect.picture, window),
        *(icon(f"colour-{c}", 163 - 30 * n, window.bottom() - 19, 30) for n, c in marks),
        *_band(words.name(province.name), "#3c5c20"),
        *offer_number(number, 34, 29),
        box(gift, 5, Ink(colours.PANEL[effect.kind], colours.KIND[effect.kind], 0.9)),
        _label(pgettext("of a province", "Gift"), gift, colours.KIND[effect.kind]),
        formula_row(gift_formula(effect), gift.center().x() + 20, gift.top() + 24, 36, 250),
        text_block(
            card_text.gift(effect), gift.adjusted(8, 44, -8, -3), 20, align=CENTRE, drop=0.4
        ),
        box(upkeep, 5, _UPKEEP_PAPER),
        _label(_("Upkeep"), upkeep, palette.RED_INK),
        formula_row(upkeep_signs(province.upkeep), upkeep.x() + 56, upkeep.top() + 42, 28, 100),
        text_block(text.upkeep(province.upkeep), upkeep.adjusted(118, 2, -5, -2), 19, drop=0.5),
        *(_chosen_frame(height) if is_chosen else ()),
    )


def _label(label: str, panel: QRectF, colour: str) -> Text:
    return Text(label, panel.x() + 8, panel.y() + 18, 17, colour, Face.TITLE, LEFT, 108)


# The camp, where crowns are spent

_CAMP_EVENT, _ROW_HEIGHT, _CARD_SCALE, _CARD_PITCH = 322, 329, 1.11, 188


def offers_of(run: Run) -> list[Advance | DeckCard]:
    return [*run.advance_offers, *run.card_offers]


def offer_key(offer: Advance | DeckCard) -> Tile:
    return Tile("advance" if isinstance(offer, Advance) else "card", offer.id)


def camp_sprites(run: Run) -> Iterator[Sprite]:
    """Yield the camp's offers. One that has been bought stays in its place, under a ribbon."""
    arrival = run.until(len(run.entries) - len(run.purchases))
    rows: dict[str, Sequence[Advance | DeckCard]] = {
        _("Advances"): arrival.advance_offers,
        _("For your starting hand"): arrival.card_offers,
    }
    if not any(rows.values()):
        yield event_sprite(run, COLUMN.height())
        return
    yield event_sprite(run, _CAMP_EVENT)
    top = _CAMP_EVENT + _GAP
    cloth = art.cloth(None, WIDTH, COLUMN.height() - top)
    yield Sprite("camp", cloth, _at(top), Depth.BOARD)
    now = {offer_key(o): o for o in offers_of(run) + run.purchases}
    for row, (heading, offers) in enumerate(rows.items()):
        y, x = COLUMN.y() + top + row * _ROW_HEIGHT, COLUMN.center().x() - _CARD_PITCH
        title = Text(heading, 0, 0, 21, GILT, Face.TITLE, max_width=360)
        yield Sprite(("heading", row), picture(title), (x + _CARD_PITCH / (1 + row), y + 35))
        for n, key in enumerate(map(offer_key, offers)):
            offer = now[key]
            face = _offer(offer, is_bought=offer in run.purchases, is_dear=offer.price > run.points)
            at = x + n * _CARD_PITCH, y + 169
            yield Sprite(key, face, at, tip=partial(offer_tip, offer, with_price=True))
    yield Sprite("purse", _purse(run), (x + 2 * _CARD_PITCH, y + 160), tip=said_only(*_prices(run)))


def offer_tip(offer: Advance | DeckCard, *, with_price: bool = False) -> Tip:
    if isinstance(offer, Advance):
        ability = card_text.lasting(offer.gift)
        note = one_line(words.name(offer.story), card_text.solo_note(offer.gift))
    else:
        ability = card_text.unbuilt(copies_of(offer.design)[0])
        note = one_line(text.deck_card(offer), card_text.solo_note(offer.design))
    if with_price:
        note = one_line(note, _("It costs {crowns}.").format(crowns=text.crowns(offer.price)))
    return card_tip(words.name(offer.name), ability, note, offer_face(offer, Size.FULL))


def _offer(offer: Advance | DeckCard, *, is_bought: bool, is_dear: bool) -> Picture:
    card = offer_face(offer, Size.WORDED).scaled(_CARD_SCALE)
    y = card.bounds.bottom() + 17
    if is_bought:
        mark = Group((ribbon(_("Bought"), palette.GREEN_INK),), 0, y)
        return picture(card.group, mark)
    paper = Ink(("#d8ccb4", "#b8a888") if is_dear else colours.PARCHMENT, colours.BRONZE, 1.2)
    ink = palette.RED_INK if is_dear else palette.INK
    price = Text(text.crowns(offer.price), 0, y + 7, 22, ink, Face.BOLD, max_width=112)
    return picture(card.group, Box(-62, y - 15, 124, 30, 15, paper), price)


def _prices(run: Run) -> tuple[str, str]:
    """Return what there is to spend, and how the prices rise."""
    rising = _("Each purchase adds {n} to all prices, for the rest of the campaign.")
    so_far = _("So far: +{n}.").format(n=run.surcharge) if run.surcharge else ""
    return text.crowns(
        run.points
    ), f"{rising.format(n=campaign_content().surcharge)}\n{so_far}".strip()


def _purse(run: Run) -> Picture:
    area = QRectF(-82, -2, 164, 150)
    return picture(
        Text(_("Your crowns"), 0, -90, 21, GILT, Face.TITLE, max_width=170),
        crowns(run.points, -48, 1.9),
        text_block(_prices(run)[1], area, 20, colour=palette.CREAM, align=CENTRE),
        shadow=FLAT,
    )


# The end of a run

_RESULT_PITCH = 39


def verdict_sprite(run: Run, best_score: int | None) -> Sprite:
    """Return how a run ended, with each of its games and its score."""
    style, title, ending = faction_of(run.faction).style, text.title(run), text.chronicle(run)[-1]
    scene = "common-fair-day" if run.is_triumph else "barbarian-oath-pyre"
    if not run.is_triumph and run.defeats < MOST_DEFEATS:
        scene = "common-herring-boat"
    top = 360
    cloth = ribbon(title, palette.RED_INK if run.is_triumph else "#2c2430", 44)
    layers: list[Layer] = [
        cardboard(WIDTH, COLUMN.height()),
        *framed_picture(scene, QRectF(_MARGIN, _MARGIN, _INNER, 290)),
        *(banner(style if run.is_triumph else RIVAL, x, 318, 2) for x in (62, WIDTH - 62)),
        Group((cloth,), WIDTH / 2, 296),
    ]
    for n, result in enumerate(run.results):
        y = top + n * _RESULT_PITCH
        sign = crest(style, 14, 42, y) if result.won else icon("raze", 42, y, 27)
        layers += (
            sign,
            Text(
                words.name(result.event.name),
                68,
                y + 7,
                23,
                face=Face.BOLD,
                align=LEFT,
                max_width=250,
            ),
            Text(outcome(result), WIDTH - 28, y + 7, 22, align=RIGHT, max_width=220),
            Shape(((28, y + 19), (WIDTH - 28, y + 19)), Ink(None, palette.RULE, 0.6)),
        )
    top += len(run.results) * _RESULT_PITCH
    record = "" if best_score is None else _("Your best score: {n}").format(n=best_score)
    area = QRectF(30, top - 8, WIDTH - 60, COLUMN.height() - 100 - top)
    layers += (
        text_block(ending, area, 24, Face.ITALIC, align=CENTRE, drop=0.5),
        Text(text.score(run), WIDTH / 2, COLUMN.height() - 56, 44, palette.RED_INK, Face.TITLE),
        Text(record, WIDTH / 2, COLUMN.height() - 24, 21, palette.FADED_INK, Face.ITALIC),
    )
    return Sprite("verdict", picture(*layers), corner_of(COLUMN), tip=said_only(title, ending))
