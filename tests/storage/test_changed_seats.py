"""Saves, results and `check` tell who played which moves, and who resigned."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from boardgames import IllegalMove, Match, load, new_game, save
from boardgames.bots.review import Review
from boardgames.cli import main
from boardgames.core.errors import BadInput
from boardgames.core.match import first_moves, play_on, same_deal
from boardgames.core.seats import Colour, Seat
from boardgames.storage.results import Result, counts
from boardgames.storage.save_index import Summary
from boardgames.storage.saves import decode, peek, to_bytes

STORED = Path(__file__).parents[1] / "saves" / "utopia-format-3.boardgame"
ADA, EASY = Seat(Colour.RED, name="Ada"), Seat(Colour.BLUE, "easy")
HARD, BOB = replace(ADA, player="hard"), Seat(Colour.BLUE, name="Bob")


def played(moves, match=None):
    match = match or Match(new_game("utopia", 2, seed=3), [ADA, EASY])
    for _move in range(moves):
        match.play(match.state.legal_moves()[0])
    return match


@pytest.mark.parametrize(
    ("moves", "seats", "is_marked"),
    [
        (0, [HARD, EASY], True),
        (0, [ADA, BOB], True),
        (0, [ADA, replace(EASY, player="hard")], True),
        (9, [replace(ADA, name="Zoe"), EASY], True),
        (0, [replace(ADA, name="Zoe"), EASY], False),
        (9, [replace(ADA, name="ADA"), replace(EASY, name="Robot")], False),
    ],
)
def test_another_player_or_level_marks_the_game_and_a_mere_name_does_not(moves, seats, is_marked):
    match = played(moves)
    key = Summary.of(match).key
    match.change_seats(seats)
    loaded = decode(json.loads(to_bytes(match))).match
    assert (loaded.seats_changed, loaded.first_seats) == (is_marked, (ADA, EASY))
    assert Summary.of(loaded).key == key


def test_each_move_keeps_its_player_and_undo_erases_no_change():
    match = played(4)
    match.change_seats([HARD, BOB])
    played(2, match)
    assert [match.seats_at(n)[0] for n in (0, 3, 4, 6)] == [ADA, ADA, HARD, HARD]
    for _move in range(5):
        match.undo()
    assert match.seat_changes() == [(1, ADA, HARD), (1, EASY, BOB)]
    assert match.seats_changed


def test_a_resignation_ends_the_game_for_good(tmp_path):
    match = played(4)
    match.resign()
    save(match, file := tmp_path / "a.boardgame")
    loaded = load(file)
    for attempt in (loaded.undo, loaded.resign, lambda: played(1, loaded)):
        with pytest.raises(IllegalMove):
            attempt()
    summary = Summary.of(peek(file))
    assert counts(summary)
    assert [(s.won, s.resigned) for s in Result.of(summary, 0).seats] == [
        (False, True),
        (False, False),
    ]


def test_only_a_lone_person_can_resign():
    with pytest.raises(IllegalMove, match="alone"):
        Match(new_game("utopia", 2, seed=3)).resign()


def test_a_game_that_a_person_left_to_the_computer_still_counts():
    match = played(4)
    match.change_seats([HARD, EASY])
    summary = Summary.of(match).model_copy(update={"winners": (0,)})
    result = Result.of(summary, 0)
    assert counts(summary)
    assert (result.is_marked, [seat.left_by for seat in result.seats]) == (True, ["Ada", None])
    assert result.model_copy(update={"seats_changed": False}).merged(result).seats_changed
    assert same_deal(match).seats == (ADA, EASY)


def test_the_review_judges_only_the_moves_that_people_made():
    match = load(STORED)
    review = Review(match)
    assert [review.person_at(seat).name for seat in review.people] == ["Ada", "Cleo"]
    judged = {(match.history[n].seat, n) for n in review._decisions}
    assert {seat for seat, _n in judged} == {0, 2}
    assert all(n < 45 if seat == 0 else n >= 20 for seat, n in judged)


def test_a_branch_has_the_players_of_its_time_and_no_resignation():
    match = load(STORED)
    assert first_moves(match, 60).is_over
    early, late = (play_on(match, moves, None, 1) for moves in (10, 60))
    assert (early.seats, early.earlier_seats) == (match.first_seats, ())
    assert (late.seats, late.is_over, late.known_deal) == (match.seats, False, True)


def test_lost_moves_leave_the_changes_and_the_resignation():
    loaded = decode(json.loads(STORED.read_bytes()) | {"moves": []})
    assert [change.moves for change in loaded.match.seat_changes()] == [0, 0]
    assert (loaded.history_lost, loaded.match.resigned) == (True, 2)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda file: file.update(resigned=3), "does not exist"),
        (lambda file: file["earlier_seats"].reverse(), "order of the moves"),
        (lambda file: file["earlier_seats"][0]["seats"].pop(), "other colours"),
    ],
)
def test_seats_that_do_not_fit_together_are_refused(damage, cause):
    damage(document := json.loads(STORED.read_bytes()))
    with pytest.raises(BadInput, match=cause):
        decode(document)


def test_check_lists_the_changes_and_the_resignation(capsys):
    assert main(["check", str(STORED)]) == 0
    lines = {" ".join(line.split()) for line in capsys.readouterr().out.splitlines()}
    assert lines >= {
        "Hands opened in mid-game",
        "Seats changed in mid-game",
        "Resigned Cleo",
        "20 Cleo, a person, takes over from White (Easy computer).",
        "45 Ada (Hard computer) takes over from Ada.",
    }
