"""Every card, board and piece can be made, is whole, and can be read."""

from itertools import combinations
from types import SimpleNamespace
from typing import get_args

import numpy as np
import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from boardgames.core.package import RESOURCES
from boardgames.settlers import card_text, parts, words
from boardgames.settlers.cards import Design, Faction, Kind, Style, copies_of
from boardgames.settlers.expansions import EXPANSIONS
from boardgames.settlers.goods import HELD, PRINTED, Good, parse_goods
from boardgames.settlers.packs import content_with
from boardgames.settlers.parts import Colour
from boardgames.settlers.table import Location
from boardgames.ui.render.art import art_file
from boardgames.ui.render.picture import Art, Clipped, Group, Text, picture
from boardgames.ui.render.renderer import rasterise
from boardgames.ui.render.text import SMALLEST
from boardgames.ui.settlers import art, card_art, card_labels, colours
from boardgames.ui.settlers.card_layout import Size, lay_out_card, picture_window
from boardgames.ui.settlers.card_pictures import THEMES, picture_name
from boardgames.ui.settlers.icons import (
    ability_formula,
    bonus_formula,
    crest,
    effects_formula,
    effects_row,
    goods_row,
    icon,
    token,
    without_details,
)
from tests.settlers.sample_cards import RARE_PARTS

pytestmark = pytest.mark.usefixtures("qapp")

CONTENT = content_with([expansion.file for expansion in EXPANSIONS.values()])
STYLE_OF_DECK = {"common": "common"} | {faction.id: faction.style for faction in CONTENT.factions}
every_design = pytest.mark.parametrize("design", CONTENT.cards, ids=lambda design: design.id)
each_language = pytest.mark.usefixtures("each_language")
every_size = pytest.mark.parametrize("size", Size, ids=lambda size: size.name)


def own_design(**fields):
    plain = {"id": "own", "name": "Own", "deck": "romans", "kind": "production", "deal": "vp"}
    return Design.model_validate(plain | {"effect": [{"do": "gain", "goods": "stone"}]} | fields)


def crowded_design():
    gain = {"do": "gain", "goods": "5 wood, 3 gold, 12 vp", "per": "purple", "cap": 10}
    choice = {"do": "choose", "options": [[gain, {"do": "borrow"}]] * 4}
    return own_design(
        name="Imperial Stonemasons’ Hall",
        kind="action",
        colours=["red", "gold", "blue"],
        cost="3 wood, 2 stone, food, 2 house",
        raze="2 vp",
        pay="2 worker, sword, 3 resource",
        discard="deal",
        uses=2,
        effect=[choice] * 4,
        bonus=[gain] * 4,
    )


def leaves(layer, scale=1):
    """Yield each layer that is not a group, with the scale at which it is drawn."""
    if isinstance(layer, Group):
        for inner in layer.layers:
            yield from leaves(inner, scale * layer.scale)
    else:
        yield (layer.layer if isinstance(layer, Clipped) else layer), scale


def texts(layer):
    return [leaf.text for leaf, _scale in leaves(layer) if isinstance(leaf, Text)]


def unbroken(lines):
    return " ".join(lines).replace("- ", "")


def icon_names(layer):
    names = (leaf.name for leaf, _scale in leaves(layer) if isinstance(leaf, Art))
    return [name.rpartition("/")[2] for name in names if "/icons/" in name]


def assert_drawable(layer):
    for leaf, scale in leaves(layer):
        if isinstance(leaf, Art):
            assert art_file(leaf.name).is_file()
        if isinstance(leaf, Text):
            shown, size = leaf.fitted()
            assert shown == leaf.text
            assert size * scale >= SMALLEST


def assert_card_sized(card, size):
    assert size.inside(-1).contains(card.bounds)
    assert card.bounds.contains(size.area)


@every_design
@each_language
def test_every_face_is_whole_and_legible(design):
    formula = ability_formula(design) or bonus_formula(design)
    for card in copies_of(design):
        for size in Size:
            face = card_art.card_face(card, STYLE_OF_DECK[card.deck], size)
            assert_drawable(face.group)
            assert_card_sized(face, size)
            needed = without_details(formula) if size.is_brief else formula
            if size is Size.SLIP and words.card_name(card) not in texts(face.group):
                needed = ()  # The formula gives way to a name in two lines.
            if size is Size.WORDED and not lay_out_card(card, size).rows:
                needed = ()  # It also gives way to a long text.
            assert {t.icon.replace("_", "-") for t in needed if t.icon} <= set(
                icon_names(face.group)
            )
            assert "more" not in icon_names(face.group)
            assert (words.card_name(card) in unbroken(texts(face.group))) == (size is not Size.TILE)
            has_no_plaque = size.is_brief or size is Size.WORDED
            assert ("bonus" in icon_names(face.group)) == bool(design.bonus) or has_no_plaque


@each_language
def test_a_slip_keeps_its_picture_and_the_pieces_stay_on_that():
    usual, in_two_lines = picture_window(Size.SLIP).height(), 0
    laden = Location(paid=parse_goods("2 worker, sword"), shield=True, samurai=True)
    for design in CONTENT.cards:
        card = copies_of(design)[0]
        plan = lay_out_card(card, Size.SLIP)
        in_two_lines += len(plan.name.texts) > 1
        assert plan.window.height() >= usual * (2 / 3 if len(plan.rows) > 1 else 0.99)
        face = art.built_card(
            SimpleNamespace(card_set=SimpleNamespace(cards={"": card}, factions={})),
            "",
            laden,
            Size.SLIP,
        )
        bare = card_art.card_face(card, "common", Size.SLIP)
        room = plan.window.adjusted(-1.5, -1.5, 1.5, 1.5)
        assert all(room.contains(piece.bounds()) for piece in face.layers[len(bare.layers) :])
    assert in_two_lines <= 6


@every_design
@each_language
def test_the_full_face_has_its_own_picture_and_all_its_text(design):
    style = STYLE_OF_DECK[design.deck]
    face = card_art.card_face(copies_of(design)[0], style, Size.FULL)
    text = " ".join(texts(face.group))
    assert card_text.ability(design) in text or not ability_formula(design)
    assert card_text.bonus(design) in text
    assert picture_name(design, style).endswith(design.picture)
    assert not rasterise(face, 0.2).pixmap.isNull()


def test_every_part_has_a_formula_of_its_own():
    used = {
        type(part): effects_formula((part,))
        for design in content_with([RARE_PARTS]).cards + CONTENT.cards
        for part in parts.every_part(design.effect + design.bonus)
    }
    assert set(used) == set(get_args(parts.AnyEffect))
    assert len(set(map(without_details, used.values()))) == len(used)


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("Hall of the Seven Winds", ["Hall of the", "Seven Winds"]),
        ("Steinmetz\u00adwerkstatt", ["Steinmetz-", "werkstatt"]),
        ("Häuptlingshügel", ["Häuptlings-", "hügel"]),
        ("Kohortenkastell", ["Kohorten-", "kastell"]),
        ("Tuchmacher\u00adinnung", ["Tuchmacher-", "innung"]),
        ("Zuckerbäckereien", ["Zuckerb-", "äckereien"]),
    ],
)
def test_a_long_name_takes_two_lines_from_the_picture(name, lines):
    (card,) = copies_of(own_design(name=name))
    face = card_art.card_face(card, "roman", Size.TABLE)
    assert texts(face.group) == lines
    assert_drawable(face.group)
    usual, shortened = picture_window(Size.TABLE), picture_window(Size.TABLE, card)
    assert usual.contains(shortened)
    assert shortened.height() < usual.height()


@each_language
def test_every_name_is_whole_under_the_narrowest_tile():
    tile = card_art.foundation(Size.TILE)
    listed = (RESOURCES / "settlers" / "hyphenation.txt").read_text(encoding="utf-8").split()
    at_listed_hyphens = {
        f"{''.join(pieces[:n])}-{''.join(pieces[n:])}"
        for pieces in (word.split("-") for word in listed)
        for n in range(1, len(pieces))
    }
    for design in CONTENT.cards:
        name = words.name(design.name)
        named = card_labels.labelled_tile(tile, card_labels.CardName(name, "#000000")).group
        assert_drawable(named)
        assert unbroken(texts(named)) == name
        first, *rest = texts(named)
        if first.endswith("-"):
            assert first.split()[-1] + rest[0].split()[0] in at_listed_hyphens


@pytest.mark.parametrize(
    "name", ["Donaudampfschiffwerft", "Steinmetzwerkstatt", "Zunftmeisterhaus"]
)
def test_a_long_word_without_soft_hyphens_is_whole_on_its_card(name):
    (card,) = copies_of(own_design(name=name))
    for size in (Size.SLIP, Size.TABLE, Size.HAND, Size.WORDED, Size.FULL):
        face = card_art.card_face(card, "roman", size)
        assert_drawable(face.group)
        assert name in unbroken(texts(face.group))


def test_a_soft_hyphen_shows_only_where_a_card_breaks_its_name():
    (card,) = copies_of(own_design(name="Tuchmacher\u00adinnung"))
    assert words.card_name(card) == "Tuchmacherinnung"
    assert "Tuchmacherinnung" in texts(card_art.card_face(card, "roman", Size.FULL).group)
    assert "\u00ad" not in CONTENT.model_dump_json()


@every_size
def test_the_most_crowded_card_that_a_pack_allows_stays_inside_its_edge(size):
    (card,) = copies_of(crowded_design())
    face = card_art.card_face(card, "roman", size)
    assert_card_sized(face, size)
    # On a slip, the name leaves no room for the formula.
    assert ("more" in icon_names(face.group)) == (size is not Size.SLIP)


@pytest.mark.parametrize("named", [None, "no-such-picture"])
def test_a_card_without_a_picture_gets_one_that_fits(named):
    def theme(**fields):
        name = picture_name(own_design(picture=named, **fields), "roman")
        stem = name.removeprefix("settlers/pictures/roman-")
        return next(colour for colour, stems in THEMES["roman"].items() if stem in stems)

    assert theme() == "grey"
    assert theme(colours=["blue", "red"]) == "blue"
    assert theme(kind="action", effect=[{"do": "block"}]) == "black"


def test_every_fallback_picture_exists():
    for style, themes in THEMES.items():
        assert set(themes) == set(parts.Colour)
        for stem in (stem for stems in themes.values() for stem in stems):
            assert art_file(f"settlers/pictures/{style}-{stem}").is_file()


@every_size
@each_language
def test_backs_and_attack_cards(size):
    attacks = [card_art.attack_card(good, size) for good in (None, *PRINTED) if good != Good.SWORD]
    backs = [card_art.card_back(style, size) for style in get_args(Style)]
    for card in (*attacks, *backs, card_art.foundation(size)):
        assert_drawable(card.group)
        assert_card_sized(card, size)


@pytest.mark.parametrize("faction", CONTENT.factions, ids=lambda faction: faction.id)
@each_language
def test_a_board_shows_its_store_only_under_the_full_rules(faction):
    for shows_store in (False, True):
        board = art.faction_board(faction, shows_store).group
        assert_drawable(board)
        assert ("store" in icon_names(board)) == shows_store
        assert ("samurai" in icon_names(board)) == faction.japanese_rules
        assert "more" not in icon_names(board)
    strips = [card_art.deal_strip(good, faction.style) for good in PRINTED]
    for piece in (art.narrow_board(faction), art.cloth(None, 300, 100), *strips):
        assert_drawable(piece.group)
        assert not rasterise(piece, 0.5).pixmap.isNull()


def test_a_faction_from_a_pack_has_a_board():
    faction = Faction(id="own", name="Amazons of the Black Sea", style="roman", produces="9 gold")
    assert_drawable(art.faction_board(faction, True).group)


def test_icons_and_tokens():
    flat = (*Good, "shield", "first-player", "build", "raze", "deal", "block", "borrow")
    wooden = (*HELD, Good.VP, "shield", "samurai", "first-player", "round")
    layers = [icon(name, 0, 0, 20) for name in flat]
    layers += [token(name, 0, 0, 20) for name in wooden]
    layers += [crest(style, 10) for style in STYLE_OF_DECK.values()]
    assert_drawable(picture(*layers).group)


def test_a_row_of_goods_uses_numbers_when_it_is_crowded():
    goods = parse_goods("3 wood, 3 stone, 4 vp")
    roomy, crowded = (goods_row(goods, 500, 0, 30, width) for width in (300, 90))
    assert icon_names(roomy) == ["wood"] * 3 + ["stone"] * 3 + ["vp"]
    assert (icon_names(crowded), texts(crowded)) == (["wood", "stone", "vp"], ["3", "3", "4"])
    assert crowded.bounds().width() <= 90
    assert crowded.bounds().center().x() == pytest.approx(500, abs=2)


@pytest.mark.parametrize("size", [8, 30])
@pytest.mark.parametrize("width", [0, 20, 200])
def test_a_row_can_be_asked_for_in_any_room(size, width):
    assert_drawable(effects_row(crowded_design().effect, 0, 0, size, width))
    assert icon_names(goods_row((), 0, 0, size, width)) == []
    assert icon_names(goods_row((Good.WOOD,), 0, 0, size, 200)) == ["wood"]


SMALLEST_TABLE = 2 / 3  # This is the number of pixels to a unit in the smallest window.


def luminance(rgb):
    share = np.asarray(rgb) / 255
    linear = np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def luminance_of(colour):
    return luminance(QColor(colour).getRgb()[:3])


def contrast(one, other):
    return (np.maximum(one, other) + 0.05) / (np.minimum(one, other) + 0.05)


def in_grey(face, density):
    rasterise(face, density)  # This loads the card's art in this size.
    image = QImage((face.bounds.size() * density).toSize(), QImage.Format.Format_RGBX8888)
    image.fill("white")
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(density, density)
        painter.translate(-face.bounds.topLeft())
        face.group.paint(painter)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
    return luminance(pixels[..., :3])


def faint_texts(face, monkeypatch):
    """Return the texts that have too little contrast with the ground beneath them."""
    places = {}

    def note(text, painter):
        places[text] = painter.transform().mapRect(text.bounds()).toRect()

    monkeypatch.setattr(Text, "paint", note)
    grey = in_grey(face, SMALLEST_TABLE)
    grounds = {
        text: np.median(grey[at.top() : at.bottom() + 1, at.left() : at.right() + 1])
        for text, at in places.items()
    }
    return [
        t.text for t, ground in grounds.items() if contrast(luminance_of(t.colour), ground) < 4.5
    ]


@pytest.mark.parametrize("size", Size, ids=lambda size: size.name)
@pytest.mark.usefixtures("each_language")
def test_text_stands_out_on_every_style_and_kind(size, monkeypatch):
    samples = {(design.deck, design.kind): design for design in CONTENT.cards}
    for design in samples.values():
        face = card_art.card_face(copies_of(design)[0], STYLE_OF_DECK[design.deck], size)
        assert faint_texts(face, monkeypatch) == []
    assert faint_texts(card_art.attack_card(Good.VP, size), monkeypatch) == []


@pytest.mark.parametrize("faction", CONTENT.factions, ids=lambda faction: faction.id)
@pytest.mark.usefixtures("each_language")
def test_text_stands_out_on_a_board(faction, monkeypatch):
    assert faint_texts(art.faction_board(faction, True), monkeypatch) == []


def test_the_kinds_differ_in_lightness():
    for one, other in combinations(Kind, 2):
        assert contrast(*(luminance_of(colours.PANEL[kind][1]) for kind in (one, other))) > 1.12


def test_colour_marks_differ_in_grey_on_a_tile():
    marks = {c: in_grey(picture(icon(f"colour-{c}", 0, 0, 17)), 2 / 3) for c in Colour}
    for one, other in combinations(Colour, 2):
        assert (contrast(marks[one], marks[other]) > 2).mean() > 0.1, (one, other)


def test_no_two_designs_share_a_picture():
    files = (art_file(picture_name(design, STYLE_OF_DECK[design.deck])) for design in CONTENT.cards)
    assert len({file.read_bytes() for file in files}) == len(CONTENT.cards)
