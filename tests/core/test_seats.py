"""The names of the computer players."""

from boardgames.core.seats import HUMAN, Colour, Seat, seat_players, with_computer_names


def names(seats):
    return [seat.name for seat in with_computer_names(seats)]


def test_only_nameless_computers_are_named():
    seats = [*seat_players([HUMAN, "easy"]), Seat(Colour.PINK, "hard", "Deep Thought")]
    assert names(seats) == ["", "Nora", "Deep Thought"]


def test_a_computer_finds_a_free_name_whatever_the_others_are_called():
    taken = zip(Colour, ("ida", "KIM", "Robin", "Toni"), strict=False)
    people = [Seat(colour, HUMAN, name) for colour, name in taken]
    assert names([*people, Seat(Colour.PINK, "easy")])[-1] == "Alex"


def test_two_computers_never_take_the_same_spare_name():
    people = [Seat(Colour.RED, HUMAN, "Otto"), Seat(Colour.BLUE, HUMAN, "Mira")]
    computers = [Seat(Colour.WHITE, "easy"), Seat(Colour.BLACK, "easy")]
    assert names(people + computers) == ["Otto", "Mira", "Kim", "Robin"]
