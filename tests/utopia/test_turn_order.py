"""The standing, and who moves next."""

from boardgames.utopia.events import SentToBack
from tests.utopia.playing import end_turns, match_at, of_kind, play, welcome_any, welcoming
from tests.utopia.positions import ALL_FIVE

RECALLING = {
    "hands": {0: "maya"},
    "princes": {0: {"amber": "maya"}},
    "monuments": {"amber": (0, "maya")},
}


def test_more_points_overtake():
    match = match_at(scores=[4, 5, 7], **RECALLING)
    play(match, "recall maya from amber")
    assert match.state.table.standing == [2, 0, 1]


def test_among_equals_whoever_came_first_stays_ahead():
    match = match_at(scores=[4, 6, 6], standing=[2, 1, 0], **RECALLING)
    play(match, "recall maya from amber")
    assert match.state.scores == [6, 6, 6]
    assert match.state.table.standing == [2, 1, 0]


def test_each_of_the_three_passes_of_phase_1_follows_the_standing():
    match = welcoming(scores=[3, 1, 5], to_move=2)
    order = []
    while match.state.table.phase == 1:
        order.append(match.state.to_move)
        welcome_any(match)
    assert order == [2, 0, 1] * 3


def test_points_in_phase_1_change_the_order_within_the_pass():
    match = welcoming(scores=[9, 3, 1], wonders={"fire": 2}, princes={0: {"forge": "maya " * 3}})
    play(match, "build maya monument in forge")
    welcome_any(match)
    assert match.state.to_move == 2


def test_taking_the_lead_gives_no_second_turn_in_a_pass():
    match = match_at(scores=[3, 2, 1], acted=[0], to_move=1, princes={1: {"amber": ALL_FIVE}})
    play(match, "build wonder on fire", "end turn")
    assert (match.state.table.standing[0], match.state.to_move) == (1, 2)


def test_only_those_on_space_0_change_places_at_the_end_of_a_round():
    match = match_at(players=4, scores=[5, 0, 0, 0])
    assert of_kind(SentToBack, end_turns(match)) == [SentToBack(1)]
    assert match.state.table.standing == [0, 2, 3, 1]


def test_a_player_alone_on_space_0_is_sent_nowhere():
    assert not of_kind(SentToBack, end_turns(match_at(scores=[5, 3, 0])))


def test_equals_on_other_spaces_keep_their_order():
    match = match_at(scores=[2, 2, 2])
    end_turns(match)
    assert match.state.table.standing == [0, 1, 2]


def test_whoever_leaves_space_0_in_phase_3_is_no_longer_in_its_queue():
    match = match_at(monuments={"amber": (0, "maya")})
    end_turns(match)
    assert match.state.table.standing == [0, 2, 1]
