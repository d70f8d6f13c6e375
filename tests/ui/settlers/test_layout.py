"""The table stays legible with four players, 30 locations each and 15 hand cards."""

import math
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QTransform

import boardgames
from boardgames.core.seats import seat_players
from boardgames.settlers.cards import COMMON
from boardgames.settlers.goods import Good
from boardgames.settlers.words import card_name
from boardgames.ui.render.geometry import polygon
from boardgames.ui.render.picture import Art
from boardgames.ui.settlers import places
from boardgames.ui.settlers.card_art import raze_field
from boardgames.ui.settlers.card_layout import Size, picture_window
from boardgames.ui.settlers.keys import Board, Card, Deals, Foundations, Held, Marker, Plaque, Spot
from boardgames.ui.settlers.presenter import SettlersPresenter
from boardgames.ui.table.scene import CARRIED, SceneLayer
from boardgames.ui.table.sprite import TABLE, Tip
from boardgames.ui.table.tooltips import tooltip
from tests.settlers.positions import action, do, player, position
from tests.ui.player import texts
from tests.ui.settlers.positions import EVEN, LOPSIDED, after, crowded
from tests.ui.settlers.test_card_art import icon_names
from tools.gallery.positions import positions

PIXELS_PER_UNIT = 1280 / TABLE.width()
SHAPES = [(EVEN, 4), (LOPSIDED, 4), ((0, 0, 0, 0, 0, 30), 4), (LOPSIDED, 3), (EVEN, 2)]
# These have room for names.
SHAPES += [((4, 3, 3, 4, 3, 3), 2), ((2, 1, 1, 3, 2, 2), 3), ((2, 1, 1, 3, 2, 2), 4)]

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
    drag_and_drop = you.view.drag_and_drop
    for source in {gesture.source for gesture in you.choice.gestures}:
        assert you.pixel_on(source)
        if drops := you.choice.drops_of(source):
            drag_and_drop.activate(source)
            for drop in drops:
                drag_and_drop.move(you.pixel(you.point_in(drop)).toPointF())
                assert drag_and_drop.aimed is drop
            drag_and_drop.cancel()


@every_shape
def test_every_source_and_target_is_at_least_24_pixels(rows, players):
    sprites, choice = laid_out(crowded(rows, players))
    areas = [sprites[gesture.source].bounds for gesture in choice.gestures]
    areas += [polygon(g.target.outline).boundingRect() for g in choice.gestures if g.target]
    areas += [sprites[Plaque(seat)].bounds for seat in range(1, players)]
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
        homes |= dict.fromkeys([*cards, Deals(seat), Foundations(seat), Plaque(seat)], band)
    del homes[Plaque(0)]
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
            # This leaves out the field's slanted edge.
            field = field.adjusted(5, 0, 0, 0).translated(*tile.at)
            above = (other for other in tiles.values() if other.z > tile.z)
            assert not any(other.bounds.intersects(field) for other in above)


def test_the_raze_field_of_every_hand_card_shows():
    state = crowded()
    sprites, _choice = laid_out(state)
    for card in state.hands[0][:-1]:
        sprite = sprites[Card(card)]
        field = sprite.picture.layers[-1].bounds().translated(*sprite.at)
        assert sprite.bounds.adjusted(0, 0, 2, 0).contains(field)


def printed(sprite):
    return [text.fitted()[0] for text in texts(sprite.picture)]


def shown_names(sprite):
    """Return what is printed in the part of a card that no other covers."""
    strip = sprite.bounds.translated(-sprite.at[0], -sprite.at[1])
    return " ".join(
        text for text, area in placed_texts(sprite.picture.group) if strip.contains(area)
    )


def placed_texts(layer):
    if hasattr(layer, "fitted"):
        yield layer.fitted()[0], layer.bounds()
    for part in getattr(layer, "layers", ()):
        placing = QTransform().translate(layer.x, layer.y).rotate(layer.rotation)
        placing.scale(layer.scale, layer.scale)
        yield from ((text, placing.mapRect(area)) for text, area in placed_texts(part))


@pytest.mark.parametrize("size", [9, 12, 15, 24])
@pytest.mark.usefixtures("each_language")
def test_the_whole_name_of_every_hand_card_shows(size):
    state = boardgames.new_game("settlers", players=2, seed=size)
    host, cards = state.to_move, state.table.set_up.cards
    state.hands[host] = tuple(state.decks[COMMON][:size])
    presenter = SettlersPresenter(seat_players(["human", "human"]))
    sprites = {sprite.key: sprite for sprite in presenter.lay_out(state.view(host), host)}
    for key in state.hands[host][:-1]:
        assert card_name(cards[key]) in shown_names(sprites[Card(key)]).replace("- ", "")
    names = [list(placed_texts(sprites[Card(key)].picture.group)) for key in state.hands[host][:-1]]
    last_words = [[area for text, area in card if text[0].isalpha()][-1] for card in names]
    assert len({area.height() > area.width() for area in last_words}) == 1


@pytest.mark.parametrize(
    ("rows", "players"), [(EVEN, 2), ((4, 3, 3, 4, 2, 2), 3), ((9, 0, 1, 1, 0, 4), 4)]
)
def test_an_opponents_cards_have_names_while_there_is_room(rows, players):
    state = crowded(rows, players)
    sprites, _choice = laid_out(state)
    for key in state.table.empires[1].locations:
        assert card_name(state.table.set_up.cards[key]) in "".join(printed(sprites[Card(key)]))


def test_the_hosts_tiles_have_names():
    state = crowded()
    sprites, _choice = laid_out(state)
    for key in state.table.empires[0].locations:
        assert card_name(state.table.set_up.cards[key]) in printed(sprites[Card(key)])


def test_an_empty_empire_shows_where_each_kind_of_card_will_go():
    state = position(player("romans"), player("egyptians"))
    sprites, _choice = laid_out(state)
    board = sprites[Board(0)].at[0]
    for side, deck in ((-1, "Faction"), (1, "Common")):
        marks = [sprites["vacancy", side, row, 0] for row in range(3)]
        assert [" ".join(printed(mark)) for mark in marks] == [
            f"{deck} locations {kind}" for kind in ("Production", "Feature", "Action")
        ]
        assert all((mark.at[0] - board) * side > 0 for mark in marks)


@pytest.mark.parametrize("scores", [(0, 0, 0, 0), (4, 54, 104, 4), (49, 49, 99, 45)])
def test_markers_on_one_space_all_show_and_the_score_can_be_read(scores):
    state = crowded()
    for empire in state.table.empires:
        empire.score = 25
    numbers = dict(placed_texts(laid_out(state)[0]["score numbers"].picture.group))
    for empire, score in zip(state.table.empires, scores, strict=True):
        empire.score = score
    sprites, _choice = laid_out(state)
    markers = [sprites[Marker(seat)] for seat in range(4)]
    assert all(places.SCORE.contains(marker.bounds) for marker in markers)
    assert min(math.dist(a.at, b.at) for a, b in combinations(markers, 2)) >= 12
    for score, marker in zip(scores, markers, strict=True):
        tag = sprites["lap", score % 50]
        assert str(score) in printed(tag)[0].split()
        middle = numbers[str(score % 50)].center() + places.SCORE.topLeft()
        assert tag.bounds.contains(middle)
        assert marker.bounds.contains(middle)
        assert marker.bounds.width() * PIXELS_PER_UNIT >= 22
        assert math.dist(tag.at, marker.at) < 20 + 8 * len(scores)


def test_an_opponent_who_has_passed_still_shows_their_supply():
    state = crowded()
    state.table.empires[1].passed = True
    plaque = laid_out(state)[0][Plaque(1)]
    assert {"Passed", "12", "11", "14", "15"} <= set(printed(plaque))
    areas = [area for text, area in placed_texts(plaque.picture.group) if text]
    assert not any(a.intersects(b) for a, b in combinations(areas, 2))


def test_a_preview_covers_neither_the_carried_piece_nor_its_target(you):
    you.sit_down(crowded())
    scene = you.view.scene
    across_the_empire = [(x, y) for x in range(320, 1650, 110) for y in (420, 560, 700)]
    along_the_far_edge = [(x, y) for x in range(60, 1900, 130) for y in (90, 260)]
    for source, way in (
        (Card(you.match.state.hands[0][0]), across_the_empire),
        (Held(Good.SWORD), along_the_far_edge),
    ):
        you.lift(source)
        previews = 0
        for point in way:
            you.carry_to(point)
            for note in you.sprites(SceneLayer.TIP).values():
                piece = you.sprites(SceneLayer.CARRIED)[CARRIED].picture.bounds
                piece = piece.translated(*scene.posed_at(SceneLayer.CARRIED, CARRIED))
                target = polygon(you.view.drag_and_drop.aimed.target.glow).boundingRect()
                assert not note.bounds.intersects(piece)
                assert not note.bounds.intersects(target)
                previews += 1
        assert previews > len(way) / 2
        you.press(Qt.Key.Key_Escape)
        you.settle()
        you.let_go()


def test_a_note_goes_round_other_lit_targets():
    tiles = [QRectF(x, y, 78, 84) for x in range(600, 1100, 82) for y in (44, 132, 220)]
    note = tooltip(Tip("Raze", "Pay 2 swords."), tiles[10], places.BAR.top(), sparing=tiles)
    assert not any(note.bounds.intersects(tile) for tile in tiles)


@pytest.mark.parametrize(("cards", "size"), [(10, Size.WORDED), (11, Size.HAND)])
def test_eleven_hand_cards_do_not_overlap(cards, size):
    state = crowded(hand=cards)
    sprites, _choice = laid_out(state)
    assert {sprites[Card(card)].bounds.width() for card in state.hands[0]} == {size.width}


def test_a_covered_hand_card_rises_under_the_pointer_and_can_be_dragged_from_there(you):
    you.sit_down(crowded())
    card = you.match.state.hands[0][4]
    you.rest_on(Card(card))
    assert "Action" in you.words(SceneLayer.FAN)
    you.drag_to(("raised", Card(card)), (500, 560))
    assert you.played == [f"build {card}", "pay 2 wood, stone"]


def test_a_crowded_row_fans_out_and_its_cards_can_be_picked_there(you):
    you.sit_down(after(crowded(tool=action("tool", do("loot"))), "activate tool.1"))
    you.rest_on(Card("egyptians-3-1.1"))
    assert "Egyptians-3-3" in you.words(SceneLayer.FAN)
    assert all(TABLE.contains(sprite.bounds) for sprite in you.sprites(SceneLayer.FAN).values())
    you.click(("fanned", Card("egyptians-3-3.1")))
    assert you.played == ["choose egyptians-3-3.1"]


def test_a_raised_hand_card_hides_the_card_itself():
    state = crowded(hand=24)
    sprites, _choice = laid_out(state)
    for key in state.hands[0][:-1]:
        card = sprites[Card(key)]
        raised = card.fan()[0]
        assert (raised.at, raised.picture.rotation) == (card.at, card.picture.rotation)
        assert raised.picture.turned(0).bounds.contains(Size.HAND.area)


def test_the_deal_target_spares_the_title_and_says_what_a_deal_costs_and_brings():
    state, sprites, choice = choice_at("settlers-4-empires")
    board = next(sprite for sprite in sprites if sprite.key == Board(state.to_move))
    deals = [g for g in choice.gestures if g.target and g.target.key == Deals(state.to_move)]
    assert deals
    for deal in deals:
        assert deal.target.lit_area.bottom() <= board.bounds.top() + 8
        assert icon_names(deal.tag.group)[::2] == [
            "food",
            state.table.set_up.cards[deal.outcome.moves[0].card].deal,
        ]
        assert not deal.tag.bounds.translated(*deal.target.spot).intersects(deal.target.lit_area)


def test_the_chips_of_36_deals_all_lie_on_the_table():
    state = after(crowded(tool=action("tool", do("break_deal"))), "activate tool.1")
    _sprites, choice = laid_out(state)
    assert len(choice.gestures) == 36
    assert all(TABLE.contains(sprite.bounds) for sprite in choice.props)


@pytest.mark.parametrize("players", [2, 3])
def test_with_room_to_spare_opponents_have_their_faction_named_and_larger_tiles(you, players):
    you.sit_down(crowded((1, 1, 1, 2, 2, 2), players, hand=0))
    assert "Egyptians" in you.words(SceneLayer.TABLE)
    assert you.sprites()[Card("egyptians-3-0.1")].bounds.height() > Size.TILE.height


def choice_at(name):
    match = positions()[name].match()
    view, presenter = match.state.view(match.state.to_move), SettlersPresenter(match.seats)
    return match.state, presenter.lay_out(view, view.seat), presenter.choice(view, None)


def test_building_never_lights_a_single_location_as_if_it_were_to_be_replaced():
    state, sprites, choice = choice_at("settlers-4-empires")
    own = {Card(card) for card in state.table.empires[state.to_move].locations}
    targets = [g.target for g in choice.gestures if g.target and g.target.key is Spot.EMPIRE]
    taken = [t for t in targets if any(s.covers(t.spot) for s in sprites if s.key in own)]
    assert taken
    for target in taken:
        light = polygon(target.glow).boundingRect()
        assert light.width() > 2 * Size.TABLE.width
        assert not any(light.intersects(s.bounds) for s in sprites if s.key == Board(state.to_move))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_answers_cover_nothing_of_the_empire(players):
    state, sprites, choice = choice_at(f"settlers-{players}-question")
    own = {Board(state.to_move), *map(Card, state.table.empires[state.to_move].locations)}
    assert not any(s.bounds.intersects(choice.props[0].bounds) for s in sprites if s.key in own)


def test_after_the_end_each_player_has_one_score():
    match = positions()["settlers-4-end"].match()
    sprites = SettlersPresenter(match.seats).lay_out(match.state.view(0), 0)
    words = [text for sprite in sprites for text in printed(sprite)]
    assert "Final score" in words
    assert not [text for text in words if text in ("now", "Passed") or text.endswith("at end")]


def test_deals_to_choose_from_lie_together_by_holder_and_good():
    state, _sprites, choice = choice_at("settlers-4-question")
    deals = {
        deal.card: (seat, deal.good.value)
        for seat, empire in enumerate(state.table.empires)
        for deal in empire.deals
    }
    offered = [deals[gesture.source.card] for gesture in choice.gestures]
    assert len(offered) > 20
    assert offered == sorted(offered)


@pytest.mark.parametrize("size", [29, 34, 40])
def test_in_a_huge_hand_the_cost_shows_beside_the_name(size):
    state = crowded(hand=size)
    sprites, _choice = laid_out(state)
    for key in state.hands[0][:-1]:
        sprite, card = sprites[Card(key)], state.table.set_up.cards[key]
        *beneath, name = sprite.picture.layers[-1].layers
        cost = [layer.bounds() for layer in beneath if isinstance(layer, Art)]
        assert len(cost) == card.houses + len(card.price)
        assert all(sprite.bounds.contains(icon.translated(*sprite.at)) for icon in cost)
        assert not any(map(name.bounds().intersects, cost))
