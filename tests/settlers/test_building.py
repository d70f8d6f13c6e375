"""Building locations, and paying for houses."""

from boardgames.settlers import events as e
from tests.settlers.playing import (
    alone,
    built,
    choices,
    discards,
    foundations,
    hand,
    legal,
    location,
    of_kind,
    play,
    score,
    supply,
)
from tests.settlers.positions import ROMANS, action, at, gain, plain, production
from tests.settlers.sample_cards import FORUM, HUT, MILL, RUIN, VILLA, WOODS, watcher


def test_building_pays_the_cost_and_moves_the_card_from_the_hand():
    match = alone(hand=[plain("hall", cost="2 wood, food")], supply="3 wood, food")
    play(match, "build hall")
    assert (hand(match), built(match), supply(match)) == ([], ["hall"], "wood")


def test_a_house_needs_a_location_or_a_foundation_and_a_deal_is_neither():
    assert not legal(alone(hand=[FORUM], deals=[VILLA], supply="5 gold"), "build")


def test_any_location_or_foundation_pays_for_a_house():
    match = alone(hand=[FORUM], built=[at(MILL, used=1), VILLA], foundations=[RUIN])
    play(match, "build forum")
    assert choices(match) == {"mill", "villa", "ruin"}


def test_what_pays_for_a_house_goes_to_the_discard_pile_of_its_deck():
    match = alone(hand=[FORUM, FORUM], built=[VILLA], foundations=[RUIN])
    play(match, "build forum", "choose ruin", "build forum.2", "choose villa")
    assert (built(match), foundations(match)) == (["forum", "forum.2"], [])
    assert (discards(match), discards(match, ROMANS)) == (["ruin"], ["villa"])


def test_whatever_lies_on_a_location_that_is_given_up_is_lost():
    laden = at(MILL, used=1, paid="worker", shield=True, samurai=True)
    match = alone(hand=[FORUM], built=[laden])
    play(match, "build forum")
    assert (supply(match), legal(match)) == ("", {"pass"})
    assert not location(match, "forum").is_protected


def test_two_houses_take_two_cards():
    palace = plain("palace", cost="2 house")
    assert not legal(alone(hand=[palace], built=[HUT]), "build")
    match = alone(hand=[palace], built=[HUT], foundations=[RUIN])
    play(match, "build palace", "choose hut")
    assert (built(match), foundations(match)) == (["palace"], [])


def test_a_production_location_produces_at_once():
    match = alone(hand=[WOODS])
    play(match, "build woods")
    assert supply(match) == "wood"


def test_the_bonus_comes_first_then_the_production_then_the_features():
    farm = production("farm", gain("food"), bonus=[gain("stone")])
    match = alone(hand=[farm], built=[watcher("build", gain("gold"))])
    gained = of_kind(e.Gained, play(match, "build farm"))
    assert [event.goods for event in gained] == [("stone",), ("food",), ("gold",)]


def test_an_action_location_gives_its_bonus_once_and_can_be_used_next_turn():
    match = alone(hand=[action("gate", gain("vp"), bonus=[gain("sword")])])
    play(match, "build gate")
    assert (supply(match), score(match)) == ("sword", 0)
    play(match, "activate gate")
    assert (supply(match), score(match)) == ("sword", 1)


def test_a_new_feature_fires_for_its_own_building():
    match = alone(hand=[watcher("build", of="red", colours=["red"])])
    play(match, "build watcher")
    assert score(match) == 1


def test_a_feature_given_up_as_payment_does_not_fire():
    match = alone(hand=[FORUM], built=[watcher("build")])
    play(match, "build forum")
    assert score(match) == 0


def test_duplicates_are_allowed_and_add_up():
    match = alone(hand=[watcher("build")], built=[watcher("build")] * 2)
    play(match, "build watcher")
    assert score(match) == 3
