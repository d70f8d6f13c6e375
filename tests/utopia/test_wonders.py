"""Building wonders."""

from tests.utopia.playing import districts_of, legal, match_at, play, refusal, welcoming
from tests.utopia.positions import ALL_FIVE, princes_of

BUILD = "build wonder on fire"
WITH_CHOICES = {0: {"amber": ALL_FIVE, "forge": "maya greek", "reeds": "maya"}}


def test_a_prince_of_each_people_on_one_island_makes_a_wonder_worth_6():
    match = match_at(
        princes={0: {"amber": "maya persian", "forge": "chinese greek", "basalt": "egyptian"}}
    )
    play(match, BUILD)
    assert match.state.table.wonders == {"fire": 0}
    assert match.state.scores == [6, 0, 0]
    assert princes_of(match.state, 0) == {}
    assert match.state.table.bases_left(0) == 7


def test_princes_on_other_islands_or_of_other_players_do_not_count():
    match = match_at(
        princes={0: {"amber": "maya persian chinese", "vines": "greek"}, 1: {"amber": "egyptian"}}
    )
    assert refusal(match, BUILD) == (
        "For the wonder of the Fire island you still need "
        "a Greek prince and an Egyptian prince there."
    )


def test_an_island_takes_one_wonder():
    match = match_at(princes={0: {"amber": ALL_FIVE}}, wonders={"fire": 1})
    assert refusal(match, BUILD) == "That island already has a wonder."


def test_a_wonder_needs_a_base():
    match = match_at(
        princes={0: {"amber": ALL_FIVE}},
        monuments=dict.fromkeys(districts_of("earth"), (0, "greek")),
        wonders={"wind": 0, "water": 0},
    )
    assert refusal(match, BUILD) == "You have no base left to build on."


def test_two_princes_in_one_district_leave_nothing_to_choose():
    match = match_at(princes={0: {"amber": f"{ALL_FIVE} maya"}})
    play(match, BUILD)
    assert not match.state.mid_action
    assert princes_of(match.state, 0) == {"amber": "maya"}


def test_the_wonder_scores_first_and_the_builder_then_chooses_its_princes():
    match = match_at(princes=WITH_CHOICES)
    play(match, BUILD)
    assert match.state.scores == [6, 0, 0]
    assert legal(match) == {"return maya from amber", "return maya from forge"}
    play(match, "return maya from forge")
    assert match.state.mid_action
    play(match, "return greek from amber")
    assert not match.state.mid_action
    assert princes_of(match.state, 0) == {"amber": "maya", "forge": "greek", "reeds": "maya"}


def test_nothing_else_happens_until_the_princes_are_chosen():
    match = match_at(princes=WITH_CHOICES)
    play(match, BUILD)
    reason = "First choose a Maya prince on the Fire island to give up for the wonder."
    assert refusal(match, "end turn") == refusal(match, "return maya from reeds") == reason


def test_a_turn_of_phase_1_ends_only_when_the_wonder_is_paid():
    match = welcoming(
        waiting="egyptian@fire maya@wind",
        princes={0: {"amber": "maya persian chinese greek", "forge": "maya"}},
    )
    play(match, "welcome egyptian to kilns", BUILD)
    assert match.state.to_move == 0
    play(match, "return maya from amber")
    assert match.state.to_move == 1


def test_a_wonder_and_then_a_monument_in_one_turn_pay_the_builder_twice():
    match = match_at(princes={0: {"forge": f"{ALL_FIVE} maya maya maya"}})
    play(match, BUILD, "build maya monument in forge")
    assert match.state.scores == [6 + 4, 0, 0]
