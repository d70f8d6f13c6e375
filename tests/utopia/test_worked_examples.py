"""Seven examples that each take several rules together. A, B, C and D are seats."""

from tests.utopia.playing import end_turns, legal, match_at, play, welcome_any, welcoming
from tests.utopia.positions import scale_of

A, B, C, D = range(4)


def princes_placed(match):
    return [sum(map(len, court.values())) for court in match.state.table.princes]


def test_a_point_for_hosting_changes_the_order_of_the_pass():
    match = match_at(
        players=4, scores=[10, 9, 8, 8], hands={A: "maya"}, monuments={"amber": (D, "maya")}
    )
    play(match, "add maya at monument in amber")
    assert match.state.scores == [10, 9, 8, 9]
    order = []
    for _ in range(3):
        play(match, "end turn")
        order.append(match.state.to_move)
    assert order == [B, D, C]


def test_the_greeks_are_disgraced_and_then_raised():
    match = match_at(scale="maya greek persian chinese egyptian", hands={A: "greek greek greek"})
    play(match, "disgrace greek")
    assert scale_of(match.state) == "maya persian chinese egyptian greek"
    play(match, "raise greek")
    assert scale_of(match.state) == "maya persian chinese greek egyptian"


def test_a_new_monument_pays_the_owner_of_the_wonder_and_an_older_one_never_does():
    match = match_at(
        to_move=B,
        monuments={"saffron": (C, "greek")},
        princes={
            A: {"forge": "maya maya maya"},
            B: {"amber": "maya persian chinese greek egyptian"},
        },
    )
    play(match, "build wonder on fire", "end turn")
    assert match.state.scores == [0, 6, 0]
    play(match, "build maya monument in forge")
    assert match.state.scores == [0, 6 + 4, 0]
    end_turns(match)
    assert match.state.scores[B] == 6 + 4


def test_three_odd_cards_and_two_privileges_add_a_prince_of_a_people_held():
    def can_be_added(match):
        found = {name.split()[1] for name in legal(match, "add")}
        for privilege in legal(match, "privilege"):
            play(match, privilege)
            found |= can_be_added(match)
            match.undo()
        return found

    assert can_be_added(match_at(hands={A: "maya greek persian"})) == {"maya", "greek", "persian"}


def test_a_surprise_guest_gives_the_named_player_a_fourth_prince():
    match = welcoming()
    assert len(match.state.table.waiting) == 9
    play(match, "draw surprise guest")
    welcome_any(match)
    play(match, f"name seat {C}")
    for seat, guests_left in [(C, 8), (B, 7), (C, 6)]:
        assert match.state.to_move == seat
        welcome_any(match)
        assert len(match.state.table.waiting) == guests_left
    while match.state.table.phase == 1:
        welcome_any(match)
    assert princes_placed(match) == [3, 3, 4]
    assert len(match.state.bag) == 39


def test_the_queue_on_space_0_moves_up_after_a_round_without_points():
    match = match_at(standing=[A, B, C])
    end_turns(match)
    assert (match.state.round, match.state.to_move) == (2, B)
    assert match.state.table.standing == [B, C, A]


def test_the_first_to_pass_50_can_still_be_overtaken_in_that_round():
    match = match_at(
        scores=[49, 48, 0],
        scale="maya persian chinese greek egyptian",
        hands={A: "maya"},
        princes={A: {"amber": "maya"}},
        monuments={
            "amber": (A, "maya"),
            "forge": (A, "greek"),
            "reeds": (B, "maya"),
            "vines": (B, "persian"),
            "mills": (B, "chinese"),
        },
    )
    play(match, "recall maya from amber")
    assert match.state.scores[A] == 51
    assert not match.state.is_over
    end_turns(match)
    assert match.state.scores == [58, 60, 0]
    assert match.state.winners == [B]
