"""Every move of a turn and every answer to a question can be made at the table."""

import pytest
from PySide6.QtCore import Qt

from boardgames.settlers import agenda
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers.goods import Good
from boardgames.settlers.moves import Activate
from boardgames.ui.render.geometry import centre_of
from boardgames.ui.settlers import places
from boardgames.ui.settlers.answer_panel import CARD_PANEL
from boardgames.ui.settlers.keys import (
    Board,
    Card,
    Deals,
    Foundations,
    Held,
    Pile,
    Plaque,
    Sort,
    Spot,
)
from boardgames.ui.table.scene import SceneLayer
from tests.settlers.positions import (
    JAPANESE,
    action,
    at,
    do,
    feature,
    gain,
    plain,
    player,
    position,
    production,
    supply_of,
)
from tests.settlers.sample_cards import CHANGER, QUARRY
from tests.ui.settlers.player import as_offered
from tests.ui.settlers.positions import CASES, EVERY_CASE, after, using

MILL = production("mill", gain("2 food"), cost="2 wood", raze="wood, stone")
VILLA = plain("villa", cost="3 stone, house", deal="gold")
HUT = plain("hut", raze="food, vp")
FAIR = action("fair", gain("2 vp"), pay="worker, food", uses=2)
INN = action("inn", gain("vp"), pay="wood")
LIBRARY = feature("library", standing=do("tuck", enough=3, bonus=5))
VAULT = feature("vault", standing=do("hoard", steps=[[2, 3]]))
SWORD, WORKER, WOOD = Held(Good.SWORD), Held(Good.WORKER), Held(Good.WOOD)
GOLD = Held(Good.GOLD)
IN_THE_EMPIRE = 400, 560


def everything(**changes):
    seat = {
        "hand": [MILL, VILLA],
        "built": [FAIR, INN, LIBRARY, VAULT],
        "supply": "2 wood, 2 food, 4 worker, 2 sword",
        "shield": True,
    }
    return position(player(JAPANESE, **seat | changes), player(built=[HUT, at(HUT, shield=True)]))


@pytest.mark.parametrize(
    ("source", "target", "move"),
    [
        (Card("mill.1"), Spot.EMPIRE, "build mill.1"),
        (Card("villa.1"), Deals(0), "deal villa.1"),
        (Card("mill.1"), Spot.DISCARDS, "raze mill.1"),
        (SWORD, Card("mill.1"), "raze mill.1"),
        (SWORD, Card("hut.1"), "raze hut.1"),
        (WORKER, Card("fair.1"), "activate fair.1"),
        (Held(Good.FOOD), Card("fair.1"), "activate fair.1"),
        (WORKER, Pile(Good.STONE), "exchange workers for stone"),
        (WORKER, Spot.COMMON_DECK, f"exchange workers for {Good.COMMON_CARD}"),
        (WORKER, Spot.FACTION_DECK, f"exchange workers for {Good.FACTION_CARD}"),
        (Spot.SHIELD, Card("inn.1"), "shield inn.1"),
        (Spot.SAMURAI, Card("inn.1"), "samurai on inn.1"),
        (Card("mill.1"), Card("library.1"), "tuck mill.1 under library.1"),
        (WOOD, Card("vault.1"), "hoard wood on vault.1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_piece_brought_to_its_target_makes_the_move(you, put, source, target, move):
    you.sit_down(everything())
    put(source, target)
    assert you.played == [move]
    assert you.leftovers() == []


def test_a_click_uses_an_action_location_and_a_button_ends_the_turn(you):
    you.sit_down(everything())
    you.click(Card("inn.1"))
    you.click("End turn")
    assert you.played == ["activate inn.1", "end turn"]


@pytest.mark.parametrize(("piece", "score"), [(Card("fair.1"), 2), (Activate("fair.1", 2), 4)])
def test_a_click_uses_a_location_once_and_its_tab_twice(you, piece, score):
    you.sit_down(everything())
    you.click(piece)
    assert you.match.state.scores[0] == score


def open_quarry(supply="2 worker", **owner):
    return position(player(supply=supply), player(built=[QUARRY], **owner))


def test_a_worker_brought_to_an_open_production_is_sent_there(you, put):
    you.sit_down(open_quarry())
    assert you.prompt == "Take one action: exchange workers or send a worker."
    put(WORKER, Card("quarry.1"))
    assert you.played == ["send worker to quarry.1"]
    assert you.leftovers() == []


def test_a_click_uses_an_open_production_like_an_own_action(you):
    you.sit_down(open_quarry())
    you.click(Card("quarry.1"))
    assert you.played == ["send worker to quarry.1"]


def test_a_worker_held_over_an_open_production_shows_what_both_players_gain(you):
    you.sit_down(open_quarry())
    text = you.preview(WORKER, Card("quarry.1"))
    assert "Gain 2 stone." in text
    assert "Your opponent gains 1 worker." in text


def test_a_worker_dropped_on_a_player_who_has_passed_says_so(you):
    you.sit_down(open_quarry(passed=True))
    you.drag_to(WORKER, you.place_of(Card("quarry.1")))
    assert you.prompt == "You cannot send a worker to a player who has passed."


@pytest.mark.parametrize(
    ("supply", "good", "score", "left"),
    [
        ("stone, gold", Good.GOLD, 2, "stone"),
        ("stone, gold", Good.STONE, 1, "gold"),
        ("2 stone", Good.STONE, 1, "stone"),
    ],
)
def test_the_good_that_is_put_on_priced_options_picks_its_option(you, supply, good, score, left):
    you.sit_down(position(player(built=[CHANGER], supply=supply), player()))
    you.drag(Held(good), Card("changer.1"))
    assert (you.match.state.scores[0], supply_of(you.match.state, 0)) == (score, left)


def test_a_building_is_paid_without_gold_unless_gold_is_dragged_onto_it(you):
    for source, target, left in [
        (Card("mill.1"), Spot.EMPIRE, "gold"),
        (GOLD, Card("mill.1"), "wood"),
    ]:
        you.sit_down(everything(supply="2 wood, gold"))
        you.drag(source, target)
        assert set(supply_of(you.match.state, 0).split(", ")) == {"2 food", left}


def test_one_click_exchanges_the_remaining_pairs_likewise(you):
    you.sit_down(everything(supply="7 worker"))
    you.drag(WORKER, Pile(Good.WOOD))
    you.click("Also buy 2 wood")
    assert supply_of(you.match.state, 0) == "3 wood, worker"


def test_a_lifted_sword_dims_the_locations_that_it_cannot_raze(you):
    you.sit_down(everything())
    you.lift(SWORD)
    assert [key[1] for key in you.sprites(SceneLayer.HIGHLIGHTS) if key[0] == "veil"] == [
        Card("hut.2")
    ]


def test_the_good_that_is_dragged_onto_an_action_is_the_one_that_pays(you, put):
    you.sit_down(everything(supply="wood, gold"))
    put(Held(Good.GOLD), Card("inn.1"))
    assert supply_of(you.match.state, 0) == "wood"


def test_further_pairs_of_workers_join_the_same_exchange(you, put):
    you.sit_down(everything(supply="4 worker"))
    put(WORKER, Pile(Good.WOOD))
    put(WORKER, Pile(Good.FOOD))
    assert supply_of(you.match.state, 0) == "wood, food"


def test_a_card_dropped_on_the_middle_of_the_board_is_built_and_not_dealt(you):
    you.sit_down(everything(supply="3 stone"))
    you.drag_to(Card("villa.1"), you.place_of(Board(0)))
    assert you.played == ["build villa.1"]


def test_going_back_from_a_half_paid_building_returns_the_card_and_the_goods(you):
    you.sit_down(everything(supply="3 stone"))
    you.drag(Card("villa.1"), Spot.EMPIRE)
    you.click("Go back")
    assert (you.played, you.leftovers()) == ([], [])


@pytest.mark.parametrize(
    ("source", "target", "move"),
    [
        (Card("villa.1"), Deals(0), "deal villa.1"),
        (SWORD, Card("hut.1"), "raze hut.1"),
        (WORKER, Pile(Good.STONE), "exchange workers for stone"),
        (Spot.SHIELD, Card("inn.1"), "shield inn.1"),
    ],
    ids=["deal", "raze", "exchange", "shield"],
)
def test_the_keys_bring_a_piece_to_its_target(you, source, target, move):
    you.sit_down(everything())
    you.by_keys(source, target)
    assert you.played == [move]


def test_a_card_is_built_by_keyboard(you):
    you.sit_down(position(player(hand=[MILL], supply="2 wood"), player()))
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Return, Qt.Key.Key_Return):
        you.press(key)
    assert you.played == ["build mill.1"]


@pytest.mark.parametrize(
    ("source", "place", "reason"),
    [
        (Card("villa.1"), IN_THE_EMPIRE, "You need 3 more stone."),
        (Card("villa.1"), Spot.DISCARDS, "That card has no raze field, so it cannot be razed."),
        (SWORD, Card("hut.2"), "You need 1 more sword."),
        (SWORD, Card("library.1"), "You cannot raze a location in your own empire."),
        (WORKER, Pile(Good.GOLD), "Workers can only be exchanged for wood, stone, food or a card."),
        (
            WORKER,
            Card("inn.1"),
            "You cannot pay with that good here. Choose the location itself to use it.",
        ),
        (WORKER, Card("vault.1"), "That good cannot be hoarded on this location."),
        (Spot.SHIELD, Card("hut.1"), "That is not one of your locations."),
        (WOOD, IN_THE_EMPIRE, "It cannot go there. Choose one of the highlighted places."),
    ],
)
def test_a_refused_drop_plays_nothing_and_says_why(you, source, place, reason):
    you.sit_down(everything())
    you.drag_to(source, place if isinstance(place, tuple) else you.place_of(place))
    assert (you.played, you.prompt) == ([], reason)


@pytest.mark.parametrize(
    ("piece", "reason"),
    [
        (Card("mill.1"), "You need 2 more wood."),
        (Card("inn.1"), "That location cannot be used again this round."),
        (WORKER, "You need 2 more workers."),
        (Spot.SHIELD, "You have already placed your shield this round."),
    ],
)
def test_a_piece_that_cannot_be_lifted_says_why(you, piece, reason):
    you.sit_down(everything(built=[at(INN, used=1, paid="wood")], supply="", shield=False))
    you.click(piece)
    assert (you.played, you.prompt) == ([], reason)


def test_a_card_that_is_put_back_in_the_hand_costs_nothing(you):
    you.sit_down(everything())
    prompt = you.prompt
    you.drag_to(Card("mill.1"), centre_of(places.HAND))
    assert (you.played, you.prompt) == ([], prompt)


def test_only_a_card_that_can_be_built_glows_and_bears_a_hammer(you):
    you.sit_down(everything())
    assert you.glowing() & {Card("mill.1"), Card("villa.1")} == {Card("mill.1")}
    assert list(you.sprites(SceneLayer.PROPS)) == [
        ("hammer", Card("mill.1")),
        Activate("fair.1", 2),
        "sorting",
        *map(Sort, range(3)),
    ]


def test_a_lifted_card_that_cannot_be_built_says_why_and_what_else_it_can_do(you):
    you.sit_down(everything())
    you.lift(Card("villa.1"))
    assert you.prompt.startswith("You cannot build it. You need 3 more stone. Put it above")
    assert you.lit() == {Deals(0), Card("library.1")}


@pytest.mark.parametrize(
    ("source", "target", "words"),
    [
        (Card("mill.1"), Spot.EMPIRE, "Build Mill Pay 2 wood. Gain 2 food."),
        (Card("villa.1"), Deals(0), "Make a deal with Villa It brings 1 gold every round."),
        (SWORD, Card("hut.1"), "Raze Hut Pay 2 swords. Gain 1 food and 1 VP."),
        (WOOD, Card("inn.1"), "Use Inn Pay 1 wood. Gain 1 VP."),
    ],
)
def test_a_target_previews_the_cost_and_the_result(you, source, target, words):
    you.sit_down(everything())
    assert you.preview(source, target) == words


def test_an_exchange_shows_its_price_on_each_pile_and_covers_none(you):
    you.sit_down(everything())
    assert you.preview(WORKER, Pile(Good.FOOD)) == ""
    assert you.words(SceneLayer.HIGHLIGHTS).count("2") >= 5


@pytest.mark.parametrize(
    ("built", "supply", "undone"),
    [
        ([], "2 wood", "build Mill"),
        ([INN], "wood", "use Inn"),
        ([VAULT], "food", "hoard goods on Vault"),
    ],
)
def test_passing_with_something_undone_warns_once(you, built, supply, undone):
    you.sit_down(everything(built=built, supply=supply))
    you.click("Pass")
    assert you.played == []
    assert you.prompt.startswith(f"You can still {undone}.")
    you.click("Pass anyway")
    assert you.played == ["pass"]


@pytest.mark.parametrize(("in_round", "warned"), [(4, True), (5, False)])
def test_passing_warns_of_workers_that_could_buy_a_card_for_a_later_round(you, in_round, warned):
    state = position(player(supply="2 worker"), player())
    state.table.round = in_round
    you.sit_down(state)
    you.click("Pass")
    assert you.prompt.startswith("You can still exchange workers") is warned
    assert you.played == ([] if warned else ["pass"])


@pytest.mark.parametrize(
    ("supply", "ways"),
    [
        ("2 worker", "exchange workers"),
        ("2 wood, sword", "play a card, raze with a sword or use an action location"),
    ],
)
def test_the_prompt_names_only_the_actions_that_are_possible(you, supply, ways):
    you.sit_down(position(player(hand=[MILL], built=[INN], supply=supply), player()))
    assert you.prompt == f"Take one action: {ways}."


def test_a_faction_card_that_cannot_be_lifted_says_what_each_use_lacks(you):
    you.sit_down(position(player(hand=[VILLA], built=[HUT]), player(), rules="full"))
    you.click(Card("villa.1"))
    assert you.prompt == (
        "You cannot build it. You need 3 more stone. "
        "You cannot make a deal either. You need 1 more food."
    )


def test_the_warning_can_be_answered_by_playing_on(you):
    you.sit_down(everything())
    you.click("Pass")
    you.drag(Card("mill.1"), Spot.EMPIRE)
    assert you.played == ["build mill.1"]


def test_passing_with_nothing_undone_takes_one_click(you):
    you.sit_down(everything(built=[], supply="", hand=[MILL]))
    you.click("Pass")
    assert you.played == ["pass"]


def test_with_nobody_else_to_move_the_next_action_ends_the_turn(you):
    you.sit_down(position(player(built=[INN], hand=[MILL], supply="3 wood", shield=True)))
    you.click(Card("inn.1"))
    you.drag(Card("mill.1"), Spot.EMPIRE)
    you.click("Pass")
    assert you.played == ["activate inn.1", "end turn", "build mill.1", "end turn", "pass"]


def test_the_preview_names_the_only_location_that_a_house_would_take(you):
    you.sit_down(position(player(built=[HUT], hand=[VILLA], supply="3 stone"), player()))
    assert "You give up Hut." in you.preview(Card("villa.1"), Spot.EMPIRE)


def test_passing_warns_of_a_deal_that_would_still_pay(you):
    you.sit_down(position(player(hand=[VILLA]), player()))
    you.click("Pass")
    assert (you.played, you.prompt.startswith("You can still make a deal")) == ([], True)


def test_the_card_that_an_opponent_builds_is_held_up_for_a_moment(you):
    you.sit_down(position(player(), player(hand=[MILL], supply="2 wood")))
    you.click("Pass")
    you.animate()
    you.controller.animator.run(you.controller.session.play(["build mill.1"]), own=False)
    you.pass_time(200)
    assert "Mill" in you.words(SceneLayer.EXHIBIT)
    you.settle()
    assert you.leftovers() == []


def test_every_kind_of_decision_has_a_case():
    assert set(CASES) == agenda.DECISIONS.keys()


@pytest.mark.parametrize(("kind", "case"), EVERY_CASE, ids=[k.__name__ for k, _ in EVERY_CASE])
def test_every_decision_is_answered_by_a_click(you, kind, case):
    you.sit_down(case())
    assert type(you.table.agenda[-1].part) is kind
    clicks = [g for g in you.choice.gestures if g.target is None and not isinstance(g.source, Sort)]
    assert all(you.pixel_on(gesture.source) for gesture in clicks)
    assert {gesture.source for gesture in clicks} <= you.glowing()
    answers = {as_offered(you.match.state, move) for move in you.match.state.legal_moves()}
    assert {o.outcome.moves[0] for o in (*clicks, *you.choice.buttons)} == answers

    you.click(clicks[-1].source)

    assert tuple(you.match.moves) == clicks[-1].outcome.moves
    assert you.leftovers() == []


@pytest.mark.parametrize(
    ("kind", "target"),
    [
        (s.Draft, Spot.HAND),
        (s.Keep, Spot.HAND),
        (s.GiveUpHouse, Spot.DISCARDS),
        (s.DiscardCard, Spot.DISCARDS),
        (p.BuildWithoutHouse, Spot.EMPIRE),
    ],
)
def test_a_card_that_changes_its_place_can_be_dragged_there(you, kind, target):
    you.sit_down(CASES[kind][0]())
    drag = [gesture for gesture in you.choice.gestures if gesture.target][-1]
    you.drag(drag.source, target)
    assert tuple(you.match.moves) == drag.outcome.moves


def test_a_card_that_is_dropped_on_a_foundation_is_built_on_it(you):
    state = everything(supply="3 stone", foundations=[HUT])
    you.sit_down(state)
    you.drag(Card("villa.1"), Foundations(0))
    empire = you.table.empires[0]
    assert ("villa.1" in empire.locations, len(empire.foundations)) == (True, 0)


def test_one_foundation_is_dragged_off_its_pile_to_pay_for_a_house(you):
    you.sit_down(CASES[s.GiveUpHouse][0]())
    you.drag(Foundations(0), Spot.DISCARDS)
    assert len(you.table.empires[0].foundations) == 1


@pytest.mark.parametrize(
    ("kind", "piece", "move"),
    [(s.GainOne, Pile(Good.FOOD), "choose food"), (p.ForceDiscard, Plaque(2), "choose seat 2")],
)
def test_a_pile_or_a_plaque_answers_like_its_chip(you, kind, piece, move):
    you.sit_down(CASES[kind][0]())
    you.click(piece)
    assert you.played == [move]


@pytest.mark.parametrize(
    ("kind", "label"), [(s.OfferFeatures, "No, thanks"), (s.Trade, "Trade nothing more")]
)
def test_a_button_declines(you, kind, label):
    you.sit_down(CASES[kind][0]())
    you.click(label)
    assert you.played == ["decline"]


@pytest.mark.parametrize("piece", [Card("farm.1"), Held(Good.SWORD)])
def test_any_other_piece_says_what_must_come_first(you, piece):
    you.sit_down(CASES[p.Refresh][0]())
    you.click(piece)
    assert you.prompt == "First choose another action location that you have used."


@pytest.mark.parametrize(
    ("point", "line"),
    [((500, 500), "It cannot go there."), (centre_of(CARD_PANEL), "Choose one of the revealed")],
)
def test_a_drafted_card_that_misses_the_hand_says_so_unless_it_is_put_back(you, point, line):
    you.sit_down(CASES[s.Draft][0]())
    you.drag_to(Card(you.table.offer[0]), point)
    assert you.played == []
    assert you.prompt.startswith(line)


def test_a_second_person_discards_behind_the_curtain_and_hands_the_turn_back(you):
    state = using(do("force_discard"))
    state.table.empires[0].has_shield = True  # This is a free move, so the turn goes on.
    mine, theirs = ({Card(card) for card in hand} for hand in state.hands[:2])
    you.sit_down(state, ["human", "human", "normal"])

    def hand():
        return (mine | theirs) & set(you.sprites())

    you.make(you.legal("choose seat 1"))
    assert hand() == set()
    you.click("Show my cards")
    assert hand() == theirs
    you.click_at(you.pixel((2, 2)))
    you.drag(Card(state.hands[1][0]), Spot.DISCARDS)

    assert len(you.match.state.hands[1]) == 1
    assert hand() == set()
    assert you.buttons() == ["Show my cards"]


def test_cards_that_wait_to_be_passed_on_are_labelled_so(you):
    state = CASES[s.Draft][0](variants=["pass-along"])
    you.sit_down(after(state, str(state.legal_moves()[0])))
    assert "To pass on" in you.words(SceneLayer.TABLE)
