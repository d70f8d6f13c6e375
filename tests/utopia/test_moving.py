"""Phase 2: moving princes by street, bridge and sea."""

import pytest

from tests.utopia.playing import match_at, play, refusal, targets
from tests.utopia.positions import hand, princes_of

PORTS = {
    "water": {"lagoon", "springs"},
    "earth": {"olives", "cedars"},
    "fire": {"embers", "kilns", "cinders"},
    "wind": {"heath", "chalk"},
}


def traveller(origin, court="maya", **set_up):
    return match_at(hands={0: "maya"}, princes={0: {origin: court}}, **set_up)


def reach(origin, **set_up):
    return targets(traveller(origin, **set_up), f"move 1 maya from {origin}")


@pytest.mark.parametrize(
    ("count", "after"),
    [(1, {"amber": "maya maya", "kilns": "maya"}), (2, {"amber": "maya", "kilns": "maya maya"})],
)
def test_one_card_moves_one_or_two_princes(count, after):
    match = traveller("amber", "maya maya maya")
    play(match, f"move {count} maya from amber to kilns")
    assert princes_of(match.state, 0) == after
    assert hand(match.state, 0) == ""


def test_three_princes_do_not_travel_on_one_card():
    reason = refusal(traveller("amber", "maya maya maya"), "move 3 maya from amber to kilns")
    assert reason == "A card moves one or two princes."


def test_only_ones_own_princes_of_the_cards_people_move():
    match = match_at(hands={0: "maya"}, princes={0: {"amber": "maya greek"}, 1: {"amber": "maya"}})
    reason = refusal(match, "move 2 maya from amber to kilns")
    assert reason == "You need 2 Maya princes in Amber, but you have 1 there."
    assert (
        refusal(match, "move 1 greek from amber to kilns")
        == "You need a Greek card, but you have 0."
    )


def test_a_prince_crosses_one_street_or_one_bridge():
    assert reach("amber") == {"kilns", "saffron", "bazaar"} | {"willows", "vines"}
    reason = refusal(traveller("amber"), "move 1 maya from amber to forge")
    assert reason == "No street or bridge joins Amber and Forge."


@pytest.mark.parametrize(
    ("port", "by_land", "by_sea"),
    [
        ("kilns", {"embers", "saffron", "amber"}, PORTS["water"]),
        ("lagoon", {"reeds", "willows"}, PORTS["fire"] | PORTS["earth"]),
        ("cedars", {"granary", "quarry", "barley"}, PORTS["water"] | PORTS["wind"]),
        ("chalk", {"mills", "larks", "kites"}, PORTS["earth"]),
    ],
)
def test_a_port_also_reaches_every_port_of_the_neighbouring_sectors(port, by_land, by_sea):
    assert reach(port) == by_land | by_sea


@pytest.mark.parametrize("rules", ["quick", "full"])
@pytest.mark.parametrize("port", ["heath", "olives"], ids=["past the cliffs", "two sectors on"])
def test_no_ship_sails_beyond_the_next_sector(rules, port):
    reason = refusal(traveller("cinders", rules=rules), f"move 1 maya from cinders to {port}")
    assert reason == "Princes sail only to the next island: Fire – Water – Earth – Wind."


def test_the_quick_rules_have_no_sailing_within_a_sector():
    reason = refusal(traveller("kilns"), "move 1 maya from kilns to cinders")
    assert reason == "By the summary sheet, princes must sail to another island."


def test_the_full_rules_add_the_ports_of_the_same_sector():
    assert reach("kilns", rules="full") == reach("kilns") | {"cinders"}


def test_with_two_players_the_ports_of_fire_reach_no_other_island():
    assert reach("kilns", players=2) == {"embers", "saffron", "amber"}
    assert reach("cedars", players=2) >= PORTS["wind"]


def test_moving_to_a_rivals_monument_pays_nothing_and_is_never_blocked():
    match = match_at(
        hands={0: "maya"},
        princes={0: {"amber": "maya"}, 1: {"kilns": "maya greek"}},
        monuments={"kilns": (1, "maya")},
    )
    play(match, "move 1 maya from amber to kilns")
    assert match.state.scores == [0, 0, 0]
