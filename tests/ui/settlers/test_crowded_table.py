"""Four players with 30 locations each, many deals and 15 cards in hand, at 1280 by 720."""

import pytest
from PySide6.QtCore import QRectF

from boardgames.core.seats import seat_players
from boardgames.ui.paint.geometry import polygon
from boardgames.ui.settlers import places
from boardgames.ui.settlers.faces import Size, picture_window
from boardgames.ui.settlers.faces.badges import raze_field
from boardgames.ui.settlers.keys import Card, Deals, Foundations, Header
from boardgames.ui.settlers.presenter import SettlersPresenter
from boardgames.ui.table.sprite import TABLE
from boardgames.ui.table.stage import Sheet
from tests.settlers.positions import action, do
from tests.ui.settlers.decisions import after
from tests.ui.settlers.tables import EVEN, LOPSIDED, crowded

PIXELS_PER_UNIT = 1280 / TABLE.width()
SHAPES = [(EVEN, 4), (LOPSIDED, 4), ((0, 0, 0, 0, 0, 30), 4), (LOPSIDED, 3), (EVEN, 2)]

every_shape = pytest.mark.parametrize(("rows", "players"), SHAPES)
pytestmark = pytest.mark.usefixtures("qapp")


def laid_out(state):
    presenter = SettlersPresenter(seat_players(["human"] + ["normal"] * (state.players - 1)))
    sprites = {sprite.key: sprite for sprite in presenter.lay_out(state.view(0), 0)}
    return sprites, presenter.choice(state.view(0), None)


def type_sizes(layer, scale=1.0):
    if hasattr(layer, "fitted"):
        yield layer.fitted()[1] * scale
    for part in getattr(layer, "layers", ()):
        yield from type_sizes(part, scale * getattr(layer, "scale", 1))


@pytest.mark.parametrize("rows", [EVEN, LOPSIDED])
def test_every_source_can_be_taken_and_every_target_reached(you, rows):
    you.sit_down(crowded(rows))
    handling = you.view.handling
    for source in {gesture.source for gesture in you.choice.gestures}:
        assert you.pixel_on(source)
        if drops := you.choice.drops_of(source):
            handling.activate(source)
            for drop in drops:
                handling.move(you.pixel(you.point_in(drop)).toPointF())
                assert handling.hot is drop
            handling.cancel()


@every_shape
def test_every_source_and_target_is_at_least_24_pixels(rows, players):
    sprites, choice = laid_out(crowded(rows, players))
    areas = [sprites[gesture.source].bounds for gesture in choice.gestures]
    areas += [polygon(g.target.outline).boundingRect() for g in choice.gestures if g.target]
    areas += [sprites[Header(seat)].bounds for seat in range(1, players)]
    assert min(min(area.width(), area.height()) for area in areas) * PIXELS_PER_UNIT >= 24


@every_shape
def test_no_text_is_under_11_pixels(rows, players):
    sprites, choice = laid_out(crowded(rows, players))
    pictures = [sprite.picture for sprite in sprites.values()]
    pictures += [gesture.tag for gesture in choice.gestures if gesture.tag]
    assert min(size for p in pictures for size in type_sizes(p)) * PIXELS_PER_UNIT >= 11


@every_shape
def test_nothing_leaves_its_band(rows, players):
    state = crowded(rows, players)
    sprites, _choice = laid_out(state)
    width, height = TABLE.width() / (players - 1), places.OPPONENTS.height()
    bands = [places.EMPIRE, *(QRectF(n * width, 0, width, height) for n in range(players - 1))]
    homes = {Card(card): places.HAND for card in state.hands[0]}
    for seat, band in enumerate(bands):
        cards = map(Card, state.table.empires[seat].locations)
        homes |= dict.fromkeys([*cards, Deals(seat), Foundations(seat), Header(seat)], band)
    del homes[Header(0)]
    loose = {key: band.adjusted(-1, -1, 1, 1) for key, band in homes.items()}
    assert [key for key, band in loose.items() if not band.contains(sprites[key].bounds)] == []


@every_shape
def test_the_raze_field_of_every_location_shows(rows, players):
    state = crowded(rows, players)
    sprites, _choice = laid_out(state)
    cards = state.table.set_up.cards
    for empire in state.table.empires:
        tiles = {key: sprites[Card(key)] for key in empire.locations}
        for key, tile in tiles.items():
            field = raze_field(cards[key].raze, picture_window(Size.TILE), Size.TILE).bounds()
            field = field.adjusted(5, 0, 0, 0).translated(*tile.at)  # less its torn edge
            above = (other for other in tiles.values() if other.z > tile.z)
            assert not any(other.bounds.intersects(field) for other in above)


def test_the_raze_field_of_every_hand_card_shows():
    state = crowded()
    sprites, _choice = laid_out(state)
    for card in state.hands[0][:-1]:
        sprite = sprites[Card(card)]
        field = sprite.picture.layers[-1].bounds().translated(*sprite.at)
        assert sprite.bounds.adjusted(0, 0, 2, 0).contains(field)


def test_eight_hand_cards_do_not_overlap():
    state = crowded(hand=8)
    sprites, _choice = laid_out(state)
    assert {sprites[Card(card)].bounds.width() for card in state.hands[0]} == {Size.HAND.width}


def test_a_covered_hand_card_rises_under_the_pointer_and_can_be_dragged_from_there(you):
    you.sit_down(crowded())
    card = you.match.state.hands[0][4]
    you.rest_on(Card(card))
    assert "Action" in you.words(Sheet.FAN)
    you.drag_to(("raised", Card(card)), (500, 560))
    assert you.played == [f"build {card}"]


def test_a_crowded_row_fans_out_and_its_cards_can_be_picked_there(you):
    you.sit_down(after(crowded(tool=action("tool", do("loot"))), "activate tool.1"))
    you.rest_on(Card("egyptians-3-1.1"))
    assert "Egyptians-3-4" in you.words(Sheet.FAN)
    assert all(TABLE.contains(sprite.bounds) for sprite in you.sprites(Sheet.FAN).values())
    you.click(("fanned", Card("egyptians-3-4.1")))
    assert you.played == ["choose egyptians-3-4.1"]


def test_the_chips_of_36_deals_all_lie_on_the_table():
    state = after(crowded(tool=action("tool", do("break_deal"))), "activate tool.1")
    _sprites, choice = laid_out(state)
    assert len(choice.gestures) == 36
    assert all(TABLE.contains(sprite.bounds) for sprite in choice.props)


@pytest.mark.parametrize("players", [2, 3])
def test_with_room_to_spare_opponents_have_their_faction_named_and_larger_tiles(you, players):
    you.sit_down(crowded((1, 1, 1, 2, 2, 2), players, hand=0))
    assert "Egyptians" in you.words(Sheet.TABLE)
    assert you.sprites()[Card("egyptians-3-0.1")].bounds.height() > Size.TILE.height
