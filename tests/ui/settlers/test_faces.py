"""Every card, board and piece can be made, is whole, and can be read."""

from types import SimpleNamespace
from typing import get_args

import pytest

from boardgames.settlers import parts, sentences, words
from boardgames.settlers.cards import copies_of
from boardgames.settlers.designs import Design, Faction, Style
from boardgames.settlers.empire import Location
from boardgames.settlers.goods import HELD, PRINTED, Good, parse_goods
from boardgames.settlers.packs import standard_content
from boardgames.ui.render.art import art_file
from boardgames.ui.render.clipping import Clipped
from boardgames.ui.render.fonts import SMALLEST
from boardgames.ui.render.picture import Art, Group, Text, picture
from boardgames.ui.render.raster import rasterise
from boardgames.ui.settlers import faces, labels, pictures
from boardgames.ui.settlers.faces import Size, formulas
from boardgames.ui.settlers.faces.hyphens import breaks
from boardgames.ui.settlers.faces.plan import plan_of
from boardgames.ui.settlers.faces.vignettes import THEMES, vignette

pytestmark = pytest.mark.usefixtures("qapp")

CONTENT = standard_content()
STYLE_OF_DECK = {"common": "common"} | {faction.id: faction.style for faction in CONTENT.factions}
NO_FACTIONS = SimpleNamespace(factions={})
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
    """Each layer that is no group, with the scale at which it is drawn."""
    if isinstance(layer, Group):
        for inner in layer.layers:
            yield from leaves(inner, scale * layer.scale)
    else:
        yield (layer.layer if isinstance(layer, Clipped) else layer), scale


def texts(layer):
    return [leaf.text for leaf, _scale in leaves(layer) if isinstance(leaf, Text)]


def unbroken(lines):
    return " ".join(lines).replace("- ", "")


def icons(layer):
    names = (leaf.name for leaf, _scale in leaves(layer) if isinstance(leaf, Art))
    return [name.rpartition("/")[2] for name in names if "/icons/" in name]


def assert_sound(layer):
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
    formula = formulas.ability(design) or formulas.bonus(design)
    for card in copies_of(design):
        for size in Size:
            face = faces.card_face(card, STYLE_OF_DECK[card.deck], size)
            assert_sound(face.group)
            assert_card_sized(face, size)
            needed = formulas.brief(formula) if size.is_brief else formula
            if size is Size.SLIP and words.card_name(card) not in texts(face.group):
                needed = ()  # it gives way to a name in two lines
            assert {t.icon.replace("_", "-") for t in needed if t.icon} <= set(icons(face.group))
            assert "more" not in icons(face.group)
            assert (words.card_name(card) in unbroken(texts(face.group))) == (size is not Size.TILE)
            assert ("bonus" in icons(face.group)) == bool(design.bonus) or size.is_brief


@each_language
def test_a_slip_keeps_its_picture_and_the_pieces_stay_on_that():
    usual, in_two_lines = faces.picture_window(Size.SLIP).height(), 0
    laden = Location(paid=parse_goods("2 worker, sword"), shield=True, samurai=True)
    for design in CONTENT.cards:
        card = copies_of(design)[0]
        plan = plan_of(card, Size.SLIP)
        in_two_lines += len(plan.name.texts) > 1
        assert plan.window.height() >= usual * (2 / 3 if len(plan.rows) > 1 else 0.99)
        face = pictures.built(
            SimpleNamespace(cards={"": card}, card_set=NO_FACTIONS), "", laden, Size.SLIP
        )
        bare = faces.card_face(card, "common", Size.SLIP)
        room = plan.window.adjusted(-1.5, -1.5, 1.5, 1.5)
        assert all(room.contains(piece.bounds()) for piece in face.layers[len(bare.layers) :])
    assert in_two_lines <= 6


@every_design
@each_language
def test_the_full_face_has_its_own_picture_and_all_its_text(design):
    style = STYLE_OF_DECK[design.deck]
    face = faces.card_face(copies_of(design)[0], style, Size.FULL)
    text = " ".join(texts(face.group))
    assert sentences.ability(design) in text or not formulas.ability(design)
    assert sentences.bonus(design) in text
    assert vignette(design, style).endswith(design.picture)
    assert not rasterise(face, 0.2).pixmap.isNull()


def test_every_part_has_a_formula_of_its_own():
    used = {
        type(part): formulas.effects((part,))
        for design in CONTENT.cards
        for part in parts.every_part(design.effect + design.bonus)
    }
    assert set(used) == set(get_args(parts.AnyEffect))
    assert len(set(map(formulas.brief, used.values()))) == len(used)


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("Hall of the Seven Winds", ["Hall of the", "Seven Winds"]),
        ("Steinmetzwerkstatt", ["Steinmetz-", "werkstatt"]),
        ("Häuptlingshügel", ["Häuptlings-", "hügel"]),
        ("Kohortenkastell", ["Kohorten-", "kastell"]),
        ("Tuchmacher\u00adinnung", ["Tuchmacher-", "innung"]),
        ("Zuckerbäckereien", ["Zuckerbä-", "ckereien"]),
    ],
)
def test_a_long_name_takes_two_lines_from_the_picture(name, lines):
    (card,) = copies_of(own_design(name=name))
    face = faces.card_face(card, "roman", Size.TABLE)
    assert texts(face.group) == lines
    assert_sound(face.group)
    usual, shortened = faces.picture_window(Size.TABLE), faces.picture_window(Size.TABLE, card)
    assert usual.contains(shortened)
    assert shortened.height() < usual.height()


@each_language
def test_every_name_is_whole_under_the_narrowest_tile():
    tile = faces.foundation(Size.TILE)
    for design in CONTENT.cards:
        name = words.name(design.name)
        named = labels.named_tile(tile, labels.Name(name, "#000000")).group
        assert_sound(named)
        assert unbroken(texts(named)) == name
        at_gaps, at_joints, _at_syllables = breaks(name)
        assert texts(named) == [name] or at_gaps or at_joints, "word-endings.txt lacks its ending"


@every_size
def test_the_most_crowded_card_that_a_pack_allows_stays_on_its_stock(size):
    (card,) = copies_of(crowded_design())
    face = faces.card_face(card, "roman", size)
    assert_card_sized(face, size)
    assert ("more" in icons(face.group)) == (
        size is not Size.SLIP
    )  # there, the name leaves no room


@pytest.mark.parametrize("picture_name", [None, "no-such-picture"])
def test_a_card_without_a_picture_gets_one_that_fits(picture_name):
    def theme(**fields):
        name = vignette(own_design(picture=picture_name, **fields), "roman")
        stem = name.removeprefix("settlers/pictures/roman-")
        return next(colour for colour, stems in THEMES["roman"].items() if stem in stems)

    assert theme() == "grey"
    assert theme(colours=["blue", "red"]) == "blue"
    assert theme(kind="action", effect=[{"do": "block"}]) == "black"


def test_every_stand_in_picture_exists():
    for style, themes in THEMES.items():
        assert set(themes) == set(parts.Colour)
        for stem in (stem for stems in themes.values() for stem in stems):
            assert art_file(f"settlers/pictures/{style}-{stem}").is_file()


@every_size
@each_language
def test_backs_and_attack_cards(size):
    attacks = [faces.attack_card(good, size) for good in (None, *PRINTED) if good != Good.SWORD]
    backs = [faces.card_back(style, size) for style in get_args(Style)]
    for card in (*attacks, *backs, faces.foundation(size)):
        assert_sound(card.group)
        assert_card_sized(card, size)


@pytest.mark.parametrize("faction", CONTENT.factions, ids=lambda faction: faction.id)
@each_language
def test_a_board_shows_its_store_only_under_the_full_rules(faction):
    for shows_store in (False, True):
        board = faces.faction_board(faction, shows_store).group
        assert_sound(board)
        assert ("store" in icons(board)) == shows_store
        assert ("samurai" in icons(board)) == faction.japanese_rules
        assert "more" not in icons(board)
    strips = [faces.deal_strip(good, faction.style) for good in PRINTED]
    for piece in (faces.spine(faction), faces.cloth(faction.style, 300, 100), *strips):
        assert_sound(piece.group)
        assert not rasterise(piece, 0.5).pixmap.isNull()


def test_a_faction_from_a_pack_has_a_board():
    faction = Faction(id="own", name="Amazons of the Black Sea", style="roman", produces="9 gold")
    assert_sound(faces.faction_board(faction, True).group)


def test_icons_and_tokens():
    flat = (*Good, "shield", "first-player", "build", "raze", "deal", "block", "borrow")
    wooden = (*HELD, Good.VP, "shield", "samurai", "first-player", "round")
    layers = [faces.icon(name, 0, 0, 20) for name in flat]
    layers += [faces.token(name, 0, 0, 20) for name in wooden]
    layers += [faces.crest(style, 10) for style in STYLE_OF_DECK.values()]
    assert_sound(picture(*layers).group)


def test_a_row_of_goods_uses_numbers_when_it_is_crowded():
    goods = parse_goods("3 wood, 3 stone, 4 vp")
    roomy, crowded = (faces.goods_row(goods, 500, 0, 30, width) for width in (300, 90))
    assert icons(roomy) == ["wood"] * 3 + ["stone"] * 3 + ["vp"]
    assert (icons(crowded), texts(crowded)) == (["wood", "stone", "vp"], ["3", "3", "4"])
    assert crowded.bounds().width() <= 90
    assert crowded.bounds().center().x() == pytest.approx(500, abs=2)


@pytest.mark.parametrize("size", [8, 30])
@pytest.mark.parametrize("width", [0, 20, 200])
def test_a_row_can_be_asked_for_in_any_room(size, width):
    assert_sound(faces.effects_row(crowded_design().effect, 0, 0, size, width))
    assert icons(faces.goods_row((), 0, 0, size, width)) == []
    assert icons(faces.goods_row((Good.WOOD,), 0, 0, size, 200)) == ["wood"]
