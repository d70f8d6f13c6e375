"""Making deals, and what abilities do with them."""

import pytest

from boardgames.settlers import events as e
from tests.settlers.playing import (
    alone,
    built,
    choices,
    deals,
    discards,
    hand,
    legal,
    match_at,
    next_round,
    of_kind,
    pass_round,
    play,
    score,
    supply,
)
from tests.settlers.positions import BARBARIANS, ROMANS, action, do, gain, plain, player
from tests.settlers.sample_cards import FORUM, HUT, SHRINE, VILLA, tool, watcher

ENVOY = action("envoy", do("deal_with_location"), uses=2)
BUILDER = action("builder", do("build_without_house", source="deal"))


def test_under_quick_rules_a_deal_is_free_and_first_pays_next_round():
    match = alone(faction=BARBARIANS, hand=[VILLA])
    play(match, "deal villa")
    assert (hand(match), built(match), deals(match), supply(match)) == ([], [], "gold", "")
    for _ in range(2):
        next_round(match)
        assert supply(match) == "gold, 5 worker, sword"


@pytest.mark.parametrize("price", ["food", "gold"])
def test_under_full_rules_a_deal_costs_food_and_pays_at_once(price):
    assert not legal(alone("full", hand=[FORUM], supply="wood"), "deal")
    match = alone("full", hand=[FORUM], supply=price)
    play(match, "deal forum")
    assert (deals(match), supply(match)) == ("stone", "stone")


def test_only_a_faction_card_becomes_a_deal():
    assert legal(alone(hand=[HUT, VILLA]), "deal") == {"deal villa"}


def test_a_deal_in_round_five_is_legal_and_fires_triggers_but_is_no_location():
    match = alone(round=5, hand=[VILLA], built=[watcher("deal"), watcher("build", name="mason")])
    play(match, "deal villa")
    assert score(match) == 1
    pass_round(match)
    assert score(match) == 1 + 2


def test_a_deal_can_be_read_as_soon_as_it_is_made():
    match = alone(hand=[VILLA], deals=[FORUM], built=[tool(do("gain_deal_good"))])
    play(match, "deal villa", "activate tool", "choose deal villa")
    assert (supply(match), deals(match)) == ("gold", "stone gold")


def test_a_deal_is_built_for_its_resources_without_its_house():
    baths = plain("baths", cost="stone, house", deal="vp", bonus=[gain("sword")])
    assert not legal(alone(built=[BUILDER], deals=[baths]), "activate")
    match = alone(built=[BUILDER], hand=[baths], supply="stone")
    play(match, "deal baths", "activate builder", "choose deal baths")
    assert (built(match), deals(match), supply(match)) == (["builder", "baths"], "", "sword")


@pytest.mark.parametrize(("with_good", "gained"), [(False, ""), (True, "gold")])
def test_an_opponents_deal_is_discarded_to_its_own_pile(with_good, gained):
    breaker = tool(do("break_deal", gain=with_good))
    match = match_at(player(built=[breaker]), player(deals=[VILLA, FORUM]))
    play(match, "activate tool", "choose deal villa")
    assert (supply(match), deals(match, 1)) == (gained, "stone")
    assert discards(match, BARBARIANS) == ["villa"]


@pytest.mark.parametrize("rules", ["quick", "full"])
def test_a_deal_taken_over_is_not_made_and_first_pays_in_the_next_production(rules):
    taker = player(built=[tool(do("take_deal")), watcher("deal")])
    match = match_at(taker, player(deals=[VILLA]), rules=rules)
    play(match, "activate tool")
    assert (deals(match, 0), deals(match, 1), supply(match), score(match)) == ("gold", "", "", 0)
    next_round(match)
    assert "gold" in supply(match, 0)
    assert "gold" not in supply(match, 1)


def test_a_deal_taken_over_returns_to_the_pile_of_its_own_deck():
    seller = action("seller", gain("vp"), discard="deal")
    match = match_at(player(built=[tool(do("take_deal")), seller]), player(deals=[VILLA]))
    play(match, "activate tool", "pass", "activate seller")
    assert (discards(match, BARBARIANS), discards(match, ROMANS)) == (["villa"], [])


@pytest.mark.parametrize(("rules", "gained"), [("quick", ""), ("full", "gold")])
def test_a_deal_with_a_location_costs_no_food_and_counts_as_making_a_deal(rules, gained):
    dealer = player(built=[ENVOY, watcher("deal")])
    match = match_at(dealer, player(built=[VILLA, HUT]), rules=rules)
    play(match, "activate envoy")
    assert (deals(match), supply(match), score(match)) == ("gold", gained, 1)
    assert built(match, 1) == ["villa", "hut"]


def test_the_top_card_of_the_faction_deck_marks_it_unseen():
    match = match_at(player(built=[ENVOY], next_cards=[FORUM]), player(built=[VILLA]))
    size = len(match.state.decks[ROMANS])
    events = play(match, "activate envoy")
    assert (match.state.markers[0], len(match.state.decks[ROMANS])) == (("forum.1",), size - 1)
    assert "forum.1" not in repr(events)
    assert not any(event.reveals(0) for event in events)


def test_an_empty_faction_deck_forbids_it():
    assert not legal(match_at(player(built=[ENVOY], deck=0), player(built=[VILLA])), "activate")


def test_a_location_has_only_one_deal_whoever_made_it():
    match = match_at(player(built=[ENVOY]), player(built=[ENVOY]), player(built=[VILLA]))
    play(match, "activate envoy")
    assert not legal(match, "activate")
    play(match, "pass")
    assert deals(match, 1) == ""


def test_it_outlasts_both_locations():
    tower = plain("tower", cost="house")
    match = match_at(player(built=[ENVOY], hand=[tower]), player(built=[VILLA], hand=[tower]))
    play(match, "activate envoy", "build tower.2", "build tower")
    next_round(match)
    assert (built(match, 0), built(match, 1), deals(match)) == (["tower"], ["tower.2"], "gold")
    assert "gold" in supply(match)


def test_it_can_be_read_but_not_built_or_taken_over():
    dealer = player(built=[ENVOY, BUILDER, action("reader", do("gain_deal_good"))])
    match = match_at(dealer, player(built=[VILLA, tool(do("take_deal"))]))
    play(match, "activate envoy")
    assert not legal(match, "activate")
    play(match, "pass")
    assert legal(match, "activate") == {"activate reader"}


def test_discarding_it_discards_its_marker_and_frees_the_location():
    dealer = player(built=[ENVOY], next_cards=[FORUM])
    match = match_at(dealer, player(built=[SHRINE, VILLA, tool(do("break_deal"))]))
    events = play(match, "activate envoy", "choose shrine", "activate tool")
    assert (deals(match), discards(match, ROMANS)) == ("", ["forum"])
    assert of_kind(e.MarkerDiscarded, events) == [e.MarkerDiscarded("forum.1")]
    play(match, "activate envoy")
    assert choices(match) == {"shrine", "villa"}
