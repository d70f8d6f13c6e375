"""Each gesture of the manual makes its move, by dragging, by clicking and by keys."""

import pytest

from boardgames.ui.table.prompt_bar import Answer
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.utopia import keys
from boardgames.ui.utopia.keys import District, Spot
from boardgames.utopia.material import Island
from boardgames.utopia.moves import UsePrivilege
from boardgames.utopia.table import Step
from tests.ui.positions import (
    GREEK,
    KILNS,
    MAYA,
    PERSIAN,
    PRINCE,
    STEP_TO_KILNS,
    prince_to_move,
    welcoming,
)
from tests.utopia.positions import guests, hand, position, princes_of

GUEST = keys.Waiting(guests("maya@fire")[0])
SHIPS = {"step": Step.WELCOME, "waiting": "maya@fire"}
ONE_CARD, TWO_CARDS, THREE_CARDS = ({"hands": {0: "greek " * n}} for n in (1, 2, 3))
MONUMENT = {"monuments": {"amber": (1, "greek")}}
AMBER, CARD = District("amber"), keys.Cards(GREEK)

GESTURES = {
    "welcome": (SHIPS, GUEST, KILNS, "welcome maya to kilns"),
    "dismiss": (
        {**SHIPS, "princes": {0: dict.fromkeys(("reeds", "vines", "mills", "heath"), "maya maya")}},
        GUEST,
        Spot.BAG,
        "dismiss maya from fire",
    ),
    "draw": (SHIPS, Spot.BAG, Spot.BOARD, "draw surprise guest"),
    "place a surprise": (
        {**SHIPS, "step": Step.PLACE_SURPRISE, "surprise": "greek@fire", "surprised": [0]},
        Spot.SURPRISE,
        KILNS,
        "welcome greek to kilns",
    ),
    "invite": (
        {**SHIPS, "step": Step.NAME_RIVAL, "surprised": [0]},
        Spot.INVITATION,
        keys.Plaque(2),
        "name seat 2",
    ),
    "move": ({**ONE_CARD, "princes": {0: {"amber": "greek"}}}, PRINCE, KILNS, STEP_TO_KILNS),
    "sail": (
        {**ONE_CARD, "princes": {0: {"kilns": "greek"}}},
        keys.Princes(0, GREEK, "kilns"),
        District("lagoon"),
        "move 1 greek from kilns to lagoon",
    ),
    "card to monument": ({**ONE_CARD, **MONUMENT}, CARD, AMBER, "add greek at monument in amber"),
    "court to monument": (
        {**ONE_CARD, **MONUMENT},
        keys.InCourt(GREEK),
        AMBER,
        "add greek at monument in amber",
    ),
    "card to anywhere": (THREE_CARDS, CARD, KILNS, "add greek to kilns"),
    "court to anywhere": (THREE_CARDS, keys.InCourt(GREEK), KILNS, "add greek to kilns"),
    "recall": (
        {**ONE_CARD, **MONUMENT, "princes": {0: {"amber": "greek"}}},
        PRINCE,
        Spot.COURT,
        "recall greek from amber",
    ),
    "card up": (TWO_CARDS, CARD, "up", "raise greek"),
    "figure up": (TWO_CARDS, keys.OnScale(GREEK), "up", "raise greek"),
    "card down": (TWO_CARDS, CARD, "down", "disgrace greek"),
    "figure down": (TWO_CARDS, keys.OnScale(GREEK), "down", "disgrace greek"),
    "monument": (
        {"princes": {0: {"amber": "greek greek greek"}}},
        keys.InTray(GREEK),
        AMBER,
        "build greek monument in amber",
    ),
    "wonder": (
        {"princes": {0: {"amber": "maya persian chinese", "forge": "greek egyptian"}}},
        Spot.WONDERS,
        keys.Site(Island.FIRE),
        "build wonder on fire",
    ),
    "discard": (
        {**TWO_CARDS, "step": Step.DISCARD, "owed": {0: 1}},
        CARD,
        Spot.DISCARDS,
        "discard greek",
    ),
}


@pytest.fixture(params=["drag", "click_click"])
def put(request, player):
    return getattr(player, request.param)


@pytest.mark.parametrize("name", GESTURES)
def test_a_gesture_makes_its_move(player, put, name):
    set_up, source, target, move = GESTURES[name]
    player.sit_down(position(**set_up))
    put(source, target)
    assert player.played == [move]
    assert player.leftovers() == []


@pytest.mark.parametrize("name", GESTURES)
def test_a_gesture_can_be_made_by_keys(player, name):
    set_up, source, target, move = GESTURES[name]
    player.sit_down(position(**set_up))
    player.by_keys(source, target)
    assert player.played == [move]


def test_a_surprise_guest_goes_from_the_bag_to_a_district_in_one_drag(player):
    player.sit_down(welcoming(next_guests="greek@fire"))
    player.animate()
    player.lift(Spot.BAG)
    player.carry_to((1440, 300))
    assert player.played == ["draw surprise guest"]
    assert "Greek prince" in player.prompt

    player.carry_to(player.point_in(player.gesture(Spot.SURPRISE, KILNS)))
    player.let_go()
    player.settle()
    player.click(keys.Plaque(1))
    assert player.played[1:] == ["welcome greek to kilns", "name seat 1"]


def test_a_guest_that_has_not_reached_the_board_goes_back_unseen(player):
    player.sit_down(welcoming())
    player.drag_to(Spot.BAG, (1600, 300))
    assert player.played == []


def test_the_button_draws_a_surprise_guest_and_one_click_places_it(player):
    player.sit_down(welcoming(next_guests="greek@fire"))
    player.click("Surprise guest")
    player.click(KILNS)
    assert player.played == ["draw surprise guest", "welcome greek to kilns"]


def test_a_second_prince_follows_for_the_same_card(player, put):
    player.sit_down(prince_to_move(princes={0: {"amber": "greek greek"}}))
    put(PRINCE, KILNS)
    put(PRINCE, KILNS)
    assert player.played == ["move 2 greek from amber to kilns"]
    assert hand(player.match.state, 0) == "greek"


def test_the_button_brings_a_second_prince_and_the_log_tells_one_move(player):
    player.sit_down(prince_to_move(princes={0: {"amber": "greek greek"}}))
    player.drag(PRINCE, KILNS)
    player.click("Bring a second prince")
    assert player.log == ["Red moves 2 Greek princes from Amber to Kilns."]
    assert player.buttons() == ["End turn"]


def test_paying_three_cards_instead_denies_the_owner_a_point(player):
    player.sit_down(position(rules="full", **THREE_CARDS, **MONUMENT))
    player.drag(CARD, AMBER)
    assert player.match.state.scores == [0, 1, 0]
    assert "3 Greek cards" in player.sprites()[Answer("Pay 3 cards instead")].tip().text
    player.click("Pay 3 cards instead")
    assert player.played == ["add greek to amber"]
    assert player.match.state.scores == [0, 0, 0]


def test_a_token_laid_on_a_card_asks_what_it_shall_count_as(player, put):
    player.sit_down(prince_to_move(hands={0: "maya persian"}, privileges={0: 2}))
    put(Spot.PRIVILEGES, keys.Cards(MAYA))
    assert player.played == []
    player.click(UsePrivilege(MAYA, GREEK))
    put(PRINCE, KILNS)
    assert player.played == ["privilege maya as greek", STEP_TO_KILNS]


def test_a_drop_that_needs_a_privilege_asks_which_card_to_turn(player, put):
    player.sit_down(prince_to_move(hands={0: "maya persian"}, privileges={0: 2}))
    put(PRINCE, KILNS)
    assert player.glowing() >= {keys.Cards(MAYA), keys.Cards(PERSIAN)}
    player.click(keys.Cards(PERSIAN))
    assert player.played == ["privilege persian as greek", STEP_TO_KILNS]


def test_the_only_card_is_turned_without_a_question(player):
    player.sit_down(prince_to_move(hands={0: "maya"}, privileges={0: 1}))
    player.drag(PRINCE, KILNS)
    assert player.played == ["privilege maya as greek", STEP_TO_KILNS]


def test_a_drop_that_needs_both_privileges_asks_for_both_cards(player, put):
    player.sit_down(position(hands={0: "maya persian chinese greek"}))
    put(keys.InCourt(GREEK), KILNS)
    assert "both privileges" in player.prompt
    player.click(keys.Cards(PERSIAN))
    player.click(keys.Cards(MAYA))
    assert player.played == [
        "privilege persian as greek",
        "privilege maya as greek",
        "add greek to kilns",
    ]


def test_both_tokens_can_be_laid_by_hand(player, put):
    player.sit_down(position(hands={0: "maya persian"}))
    put(Spot.PRIVILEGES, keys.Cards(MAYA))
    player.click(UsePrivilege(MAYA, GREEK))
    put(Spot.PRIVILEGES, keys.Cards(PERSIAN))  # The second card can only count as the same people.
    put(CARD, "down")
    assert player.played[2:] == ["disgrace greek"]


@pytest.mark.parametrize("dragged", [True, False])
def test_a_wonder_asks_which_of_two_princes_it_takes(player, dragged):
    court = {"amber": "maya persian chinese greek", "forge": "greek egyptian"}
    player.sit_down(position(princes={0: court}))
    player.drag(Spot.WONDERS, keys.Site(Island.FIRE))
    assert player.glowing() == {PRINCE, keys.Princes(0, GREEK, "forge")}
    if dragged:
        player.drag(PRINCE, Spot.COURT)
    else:
        player.click(PRINCE)
    assert princes_of(player.match.state, 0) == {"forge": "greek"}


def test_a_card_too_many_put_on_the_pile_ends_the_turn(player, put):
    player.sit_down(prince_to_move(hands={0: "maya " + "greek " * 5}))
    put(keys.Cards(MAYA), Spot.DISCARDS)
    assert player.played == ["end turn", "discard maya"]


def test_a_turn_with_nothing_left_undone_ends_at_once(player):
    player.sit_down(prince_to_move())
    player.click("End turn")
    assert player.played == ["end turn"]


@pytest.mark.parametrize(
    ("set_up", "warning"),
    [
        ({"princes": {0: {"amber": "greek greek greek"}}}, "still build a Greek monument"),
        ({"hands": {0: "greek " * 6}}, "keep only five cards"),
        ({**MONUMENT, "scores": [50, 0, 0]}, "recalling a prince would still score"),
    ],
)
def test_ending_a_turn_warns_of_what_is_left_undone(player, set_up, warning):
    player.sit_down(prince_to_move(**set_up))
    player.click("End turn")
    assert warning in " ".join(player.words(SceneLayer.BAR))
    player.click("Go back")
    assert player.played == []
    player.click("End turn")
    player.click("End turn anyway")
    assert player.played == ["end turn"]


@pytest.mark.parametrize(
    ("score", "banners"),
    [(30, []), (49, ["Probably the last round"]), (50, ["This is the last round"])],
)
def test_a_banner_warns_of_the_last_round(player, score, banners):
    player.sit_down(position(scores=[score, 0, 0], monuments={"reeds": (0, "maya")}))
    assert [text for text in player.words(SceneLayer.TABLE) if "last round" in text] == banners
