"""How goals are judged, when an attempt ends, and what a match keeps of its scenario."""

import json

import pytest

from boardgames import Match, load, new_game, save
from boardgames.core.errors import IllegalMove
from boardgames.core.match import play_on
from boardgames.core.rng import Rng
from boardgames.core.scenario import Goal
from boardgames.games import GAMES
from boardgames.scenarios.checking import replay
from boardgames.scenarios.counting import Practice, why_practice
from boardgames.scenarios.judging import Status, judge, sentence_of
from boardgames.scenarios.starting import begin, position_fields, starting_state
from boardgames.storage.results import counts
from boardgames.storage.save_index import Summary
from boardgames.storage.saves import open_save, peek
from tests.scenarios.samples import BUILD, CHALLENGE, MOVE, PUZZLE, goal, scenario

SETTLERS = 'kind = "puzzle"\ngame = "settlers"\ntitle = "Test"\nseats = ["human"]'
CONDITIONS = {
    "round": 3,
    "rival": {"attacks": 3},
    "seats": [{"lasting": [{"id": "tax", "name": "Tax", "kind": "feature", "upkeep": "food"}]}],
}


def statuses(match):
    return [each.status for each in judge(match).goals]


def test_a_puzzle_ends_as_soon_as_its_goal_is_reached_and_undo_reopens_it():
    match = replay(scenario(), [MOVE])
    assert (match.is_over, statuses(match)) == (False, [Status.OPEN])
    match.play(BUILD)
    assert (match.is_over, match.state.is_over, judge(match).is_solved) == (True, False, True)
    with pytest.raises(IllegalMove, match="over"):
        match.play("end turn")
    match.undo()
    assert not match.is_over


def test_a_puzzle_of_utopia_fails_at_the_end_of_the_turn():
    match = replay(scenario(), [MOVE, "end turn"])
    assert (match.is_over, statuses(match)) == (True, [Status.FAILED])


def test_a_figure_that_can_fall_is_decided_only_by_the_end():
    match = replay(scenario(goals=[goal("income", at_least=3)], limit="turn"), [MOVE, BUILD])
    assert (match.is_over, statuses(match)) == (False, [Status.HOLDING])
    match.play("end turn")
    assert judge(match).is_solved


def test_a_puzzle_without_a_limit_of_its_own_is_solved_the_moment_that_its_goal_holds():
    assert judge(replay(scenario(goals=[goal("income", at_least=3)]), [MOVE, BUILD])).is_solved


def test_a_ceiling_holds_until_it_is_broken_and_never_ends_an_attempt():
    match = replay(scenario(goals=[goal("monuments", at_most=0)]), [MOVE])
    assert (match.is_over, statuses(match)) == (False, [Status.HOLDING])
    match.play(BUILD)
    assert (match.is_over, statuses(match)) == (False, [Status.FAILED])


def test_a_challenge_goes_on_while_a_star_is_open():
    stars = [{}, {"goals": [goal("monuments", at_most=0)]}, {"goals": [goal("wonders")]}]
    assert not replay(scenario(CHALLENGE, star=stars), [MOVE, BUILD]).is_over
    stars[2] = {"goals": [goal("round", at_most=3)]}
    assert judge(replay(scenario(CHALLENGE, star=stars), [MOVE, BUILD])).earned == (
        True,
        False,
        True,
    )


@pytest.mark.parametrize("resigns", [False, True])
def test_a_star_that_was_reached_is_kept_when_a_limit_is_broken_later(resigns):
    goals = [goal("monuments"), goal("turns", at_most=0)]
    stars = [{}, {"goals": [goal("privileges", at_most=0)]}, {"goals": [goal("round", at_least=4)]}]
    match = replay(scenario(CHALLENGE, goals=goals, star=stars), [MOVE, BUILD])
    assert not match.is_over
    match.resign() if resigns else match.play("end turn")
    assert (match.is_over, judge(match).earned) == (True, (True, True, False))
    assert [each.figure for each in judge(match).goals] == [1, 0]


def test_a_star_is_not_earned_by_the_move_that_breaks_a_limit_of_the_goal():
    goals = [goal("round", at_least=3), goal("monuments", at_most=0)]
    stars = [{}, {}, {"goals": [goal("monuments")]}]
    match = replay(scenario(CHALLENGE, goals=goals, star=stars), [MOVE, BUILD])
    assert (match.is_over, judge(match).earned) == (True, (True, True, False))


def test_the_lead_is_taken_in_a_puzzle_and_kept_to_the_finish_in_a_challenge():
    said = [sentence_of(scenario(text), Goal(measure="lead")) for text in (PUZZLE, CHALLENGE)]
    assert said == ["Take the lead", "Finish in the lead"]


def test_no_star_is_earned_without_the_goal_or_after_resigning():
    missed = replay(scenario(CHALLENGE, limit="turn"), ["end turn"])
    resigned = begin(scenario(CHALLENGE, goals=[goal("lead")]))
    resigned.resign()
    assert judge(missed).earned == judge(resigned).earned == (False,) * 3


def test_a_puzzle_of_settlers_lasts_until_the_pass_and_counts_the_players_deeds():
    bounds = [goal(name, at_most=99) for name in ("built", "deals", "exchanges", "turns")]
    match = begin(scenario(SETTLERS, goals=bounds, seed=4))
    while not match.is_over:
        moves = [*map(str, match.state.legal_moves())]
        match.play(min(moves, key=lambda move: (not move.startswith("build"), move == "pass")))
    words = [str(move).split()[0] for move in match.moves]
    built, deals, exchanges, turns = (each.figure for each in judge(match).goals)
    assert (words[-1], words.count("pass")) == ("pass", 1)
    assert (built, deals, exchanges) == tuple(map(words.count, ("build", "deal", "exchange")))
    assert turns > built > 0


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("kind", ["puzzle", "challenge"])
def test_every_goal_has_a_sentence_that_names_its_number(game, kind, each_language):
    task = scenario(game=game, kind=kind)
    for name, measure in GAMES[game].measures().items():
        bounds = {"at_least": measure.at_least, "at_most": measure.at_most}
        for bound in (bound for bound, words in bounds.items() if words and measure.is_shown):
            said = [sentence_of(task, Goal(measure=name, **{bound: n})) for n in (0, 1, 7)]
            assert "7" in said[2]
            assert len(set(said)) == 3
            assert "{" not in "".join(said)


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("utopia", 3, {"end_score": 30, "head_start": [0, 5, 0]}),
        ("settlers", 1, {"conditions": CONDITIONS}),
        ("settlers", 3, {"variants": ["pass-along"], "packs": ["deep-roots"]}),
    ],
)
def test_the_short_form_holds_any_position_but_for_its_piles(game, players, options):
    state, rng = new_game(game, players, 5, **options), Rng(1)
    seats = ["human"] + ["easy"] * (players - 1)
    for number in range(120):
        if number % 11 == 0:
            again = starting_state(scenario(seats=seats, **position_fields(state)))
            assert all(again.view(seat) == state.view(seat) for seat in range(players))
        if not state.is_over:
            state.apply(rng.choice(state.legal_moves()))


def test_the_options_give_their_conditions_to_a_position():
    options = {"conditions": {"rival": {"attacks": 3}}}
    start = position_fields(new_game("settlers", 1, 5))["start"]
    state = starting_state(scenario(SETTLERS, start=start, options=options))
    assert state.table.set_up.conditions.rival.attacks == 3


def test_a_save_holds_its_scenario_and_counts_in_no_statistics(tmp_path):
    match = replay(scenario(CHALLENGE), [MOVE, BUILD])
    save(match, file := tmp_path / "a.boardgame")
    assert json.loads(file.read_bytes())["format"] == 3
    assert (load(file).scenario, judge(load(file))) == (match.scenario, judge(match))
    summary = Summary.of(peek(file))
    assert (summary.scenario.title, summary.scenario.earned) == ("The third Greek", (True,) * 3)
    assert (summary.is_over, counts(summary)) == (True, False)


def test_a_save_whose_moves_are_lost_is_only_for_practice(tmp_path):
    save(replay(scenario(), [MOVE]), file := tmp_path / "a.boardgame")
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"moves": ["pass"]}))
    assert why_practice(open_save(file).match) is Practice.KNOWN_DEAL


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"game": "settlers"}, "another game"), ({"goals": [goal("luck")]}, "no measure called")],
)
def test_a_save_whose_scenario_does_not_fit_is_refused(tmp_path, change, cause):
    save(begin(scenario()), file := tmp_path / "a.boardgame")
    fields = json.loads(file.read_bytes())
    file.write_text(json.dumps(fields | {"scenario": fields["scenario"] | change}))
    with pytest.raises(ValueError, match=cause):
        load(file)


@pytest.mark.parametrize(("text", "practice"), [(CHALLENGE, Practice.KNOWN_DEAL), (PUZZLE, None)])
def test_a_branch_keeps_its_goals_and_seats_and_counts_only_in_a_puzzle(text, practice):
    match = replay(scenario(text), [MOVE])
    branch = play_on(match, 1, 0, seed=1)
    branch.play(BUILD)
    assert (judge(branch).is_solved, why_practice(branch)) == (True, practice)
    with pytest.raises(IllegalMove, match="fixed"):
        match.change_seats(Match(match.state).seats)
