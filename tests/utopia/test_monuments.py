"""Building monuments."""

import pytest

from boardgames.utopia.table import Step
from tests.utopia.playing import legal, match_at, play, refusal, welcoming
from tests.utopia.positions import princes_of

BUILD = "build maya monument in amber"
THREE_MAYA = {0: {"amber": "maya maya maya"}}
SIX_SITES = ["reeds", "lagoon", "springs", "pearls", "willows", "olives"]


def test_three_princes_go_back_to_the_supply_for_a_monument_on_a_base():
    match = match_at(princes={0: {"amber": "maya maya maya maya greek", "reeds": "maya"}})
    play(match, BUILD)
    table = match.state.table
    assert table.monuments == {"amber": (0, "maya")}
    assert princes_of(match.state, 0) == {"amber": "maya greek", "reeds": "maya"}
    assert table.princes_left(0, "maya") == 6
    assert table.bases_left(0) == 7


def test_a_monument_scores_nothing_at_once_without_a_wonder_on_its_island():
    match = match_at(princes=THREE_MAYA, wonders={"wind": 1})
    play(match, BUILD)
    assert match.state.scores == [0, 0, 0]


@pytest.mark.parametrize("owner", [0, 1])
@pytest.mark.parametrize(("district", "value"), [("amber", 2), ("kilns", 3), ("forge", 4)])
def test_the_owner_of_the_islands_wonder_scores_the_districts_value(owner, district, value):
    match = match_at(princes={0: {district: "maya maya maya"}}, wonders={"fire": owner})
    play(match, f"build maya monument in {district}")
    assert match.state.scores[owner] == sum(match.state.scores) == value


@pytest.mark.parametrize(
    "princes",
    [
        {0: {"amber": "maya maya greek"}},
        {0: {"amber": "maya maya", "kilns": "maya"}},
        {0: {"amber": "maya maya"}, 1: {"amber": "maya"}},
    ],
    ids=["another people", "another district", "another player"],
)
def test_the_three_princes_are_of_one_people_district_and_player(princes):
    reason = refusal(match_at(princes=princes), BUILD)
    assert reason == "You need 3 Maya princes in Amber, but you have 2 there."


def test_a_district_takes_one_monument():
    match = match_at(princes=THREE_MAYA, monuments={"amber": (1, "greek")})
    assert refusal(match, BUILD) == "That district already has a monument."


def test_rival_princes_neither_block_nor_leave():
    match = match_at(princes={**THREE_MAYA, 1: {"amber": "maya maya maya maya"}})
    play(match, BUILD)
    assert princes_of(match.state, 1) == {"amber": "maya maya maya maya"}


def test_the_seventh_monument_of_a_people_is_the_last():
    match = match_at(
        princes={0: {"amber": "maya maya maya", "kilns": "maya maya maya"}},
        monuments=dict.fromkeys(SIX_SITES, (1, "maya")),
    )
    play(match, BUILD)
    assert (
        refusal(match, "build maya monument in kilns")
        == "All monuments of the Maya have been built."
    )


def test_monuments_and_wonders_share_a_players_eight_bases():
    match = match_at(
        princes={0: {"amber": "maya maya maya", "kilns": "maya maya maya"}},
        monuments=dict.fromkeys(SIX_SITES, (0, "greek")),
        wonders={"wind": 0},
    )
    play(match, BUILD)
    assert refusal(match, "build maya monument in kilns") == "You have no base left to build on."


def test_building_is_optional():
    match = match_at(princes=THREE_MAYA)
    play(match, "end turn")
    assert (match.state.to_move, match.state.table.monuments) == (1, {})


def test_a_player_may_build_both_before_and_after_the_guest():
    match = welcoming(
        waiting="greek@wind maya@fire", princes={0: {**THREE_MAYA[0], "mills": "greek greek"}}
    )
    play(match, BUILD, "welcome greek to mills", "build greek monument in mills")
    assert set(match.state.table.monuments) == {"amber", "mills"}
    assert match.state.to_move == 1


def test_nobody_builds_in_a_rivals_turn():
    assert not legal(match_at(princes=THREE_MAYA, to_move=1), "build")


@pytest.mark.parametrize(("step", "owed"), [(Step.DISCARD, 2), (Step.DISCARD_DOWN, 0)])
def test_nobody_builds_while_discarding(step, owed):
    match = match_at(step=step, owed={0: owed}, hands={0: "greek " * 6}, princes=THREE_MAYA)
    assert refusal(match, BUILD) == "First discard a card."
