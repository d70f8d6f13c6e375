"""The tables on which frames are measured are as full as the manual says."""

from tools.benchmark.frames import fullest_settlers, fullest_utopia


def test_four_empires_of_thirty_locations_and_a_hand_of_fifteen():
    state = fullest_settlers()
    assert [len(empire.locations) for empire in state.table.empires] == [30] * 4
    assert (state.to_move, len(state.view(0).hand)) == (0, 15)


def test_five_players_with_over_a_hundred_figures_on_the_board():
    state = fullest_utopia()
    figures = sum(len(set(at)) for own in state.table.princes for at in own.values())
    assert (state.players, state.to_move, state.is_over) == (5, 0, False)
    assert figures > 100
