"""The planner on a game of a few lines, to show that it needs nothing of a real one."""

from dataclasses import dataclass, replace
from types import SimpleNamespace

import pytest

from boardgames.bots.planner import best_plan, compare, decide
from boardgames.core.evaluation import Effort, Evaluator, Level
from boardgames.core.rng import Rng
from boardgames.core.state import Event
from boardgames.games import GAMES

WHOLE_TURN = Effort(actions=9, width=2)
WITH_REPLIES = replace(WHOLE_TURN, finalists=2, contention=5, worlds=12)


class TurnEnded(Event):
    ends_turn = True


class CoinShown(Event):
    def reveals(self, seat):
        return True


@dataclass
class Maze:
    """`paths` leads from a room by a move to seat 0's points and the next room.

    In a room whose name ends with "..." an action is half made. "end" ends the turn, and its
    points come after that. "toss" adds the hidden coin's side to the next room's name.
    """

    paths: dict
    room: str = "start"
    points: int = 0
    coin: str = "heads"
    to_move: int = 0

    game = "maze"
    is_over = False

    @property
    def mid_action(self):
        return self.room.endswith("...")

    def legal_moves(self):
        return list(self.paths.get(self.room, {"end": (0, "")}))

    def unfold(self, move):
        points, self.room = self.paths.get(self.room, {"end": (0, "")})[move]
        if move == "end":
            yield TurnEnded()
            self.to_move = 1 - self.to_move
        self.points += points
        if move == "toss":
            self.room += self.coin
            yield CoinShown()

    def apply(self, move):
        return list(self.unfold(move))

    def copy(self):
        return replace(self)

    def sample(self, rng):
        return self.copy()

    def reshuffle_hidden(self, seat, rng):
        self.coin = rng.choice(["heads", "tails"])


class MazeJudge(Evaluator):
    """An evaluator that rejects shortcuts and does not plan past a toss."""

    def __init__(self, state, effort):
        self.effort, self._sign, self.judged = effort, -1 if state.to_move else 1, 0

    def value(self, state):
        self.judged += 1
        return self._sign * state.points

    def candidates(self, state):
        return [move for move in state.legal_moves() if move != "shortcut"]

    def continues_plan(self, state, *, turn_ended):
        return not turn_ended and not state.room.endswith(("heads", "tails"))

    def expects_replies(self):
        return True

    def awaits_reply(self, state):
        return state.to_move == 0


@pytest.fixture(autouse=True)
def game(monkeypatch):
    def evaluator(state, level):
        maze.judges.append(MazeJudge(state, maze.effort if level is Level.HARD else WHOLE_TURN))
        return maze.judges[-1]

    maze = SimpleNamespace(evaluator=evaluator, effort=Effort(), judges=[])
    maze.planned_moves = lambda state, level: None
    monkeypatch.setattr("boardgames.games.GAMES", {**GAMES, "maze": maze})
    return maze


def choices(paths):
    return {" ".join(decide(Level.HARD, Maze(paths), Rng.seeded(key))) for key in range(10)}


# One action


def test_an_action_is_judged_when_it_is_complete():
    paths = {
        "start": {"pocket": (1, ""), "pay": (-2, "paid...")},
        "paid...": {"little": (0, ""), "pay more": (-2, "paid more...")},
        "paid more...": {"much": (6, "")},
    }
    assert choices(paths) == {"pay"}


def test_what_follows_the_end_of_the_turn_is_not_credited_to_ending_it():
    assert choices({"start": {"end": (9, ""), "pocket": (1, "")}}) == {"pocket"}


@pytest.mark.parametrize("effort", [Effort(), WHOLE_TURN])
def test_the_turn_ends_when_nothing_gains(game, effort):
    game.effort = effort
    assert choices({"start": {"shuffle": (0, "start"), "end": (0, "")}}) == {"end"}


def test_an_action_that_could_go_on_for_ever_is_cut_short():
    paths = {
        "start": {"ponder": (0, "on..."), "end": (0, "")},
        "on...": {"ponder": (0, "on..."), "stop": (0, "")},
    }
    assert choices(paths) == {"end"}


def test_chance_decides_between_equal_moves():
    assert choices({"start": {"left": (1, ""), "right": (1, "")}}) == {"left", "right"}


def test_only_the_judges_candidates_are_tried():
    paths = {
        "start": {"shortcut": (9, ""), "pay": (0, "paid..."), "pocket": (2, "")},
        "paid...": {"shortcut": (9, ""), "little": (1, "")},
    }
    assert choices(paths) == {"pocket"}


def test_blur_mixes_up_good_moves_but_never_takes_a_useless_one(game):
    game.effort = Effort(blur=5)
    paths = {"start": {"much": (3, ""), "some": (2, ""), "nothing": (0, ""), "harm": (-1, "")}}
    assert choices(paths) == {"much", "some"}


# A whole turn

DETOUR = {
    "start": {"pocket": (2, ""), "invest": (-1, "mine"), "end": (0, "")},
    "mine": {"dig": (6, "")},
}


@pytest.mark.parametrize(("width", "moves"), [(1, "pocket end"), (2, "invest dig end")])
def test_a_wide_enough_plan_takes_a_loss_for_a_later_gain(game, width, moves):
    game.effort = replace(WHOLE_TURN, width=width)
    assert choices(DETOUR) == {moves}


def test_a_spent_budget_narrows_the_plan_but_lets_it_finish(game):
    game.effort = replace(WHOLE_TURN, nodes=1)
    assert choices(DETOUR) == {"pocket end"}


def test_a_plan_ends_where_something_is_revealed(game):
    game.effort = WHOLE_TURN
    paths = {"start": {"toss": (1, ""), "end": (0, "")}, "heads": {"win": (9, "")}}
    plan = best_plan(Maze(paths), Rng.seeded(1))
    assert (plan.this_turn, plan.value) == (["toss"], 1)


@pytest.mark.parametrize(("move", "cost"), [("invest", 0), ("pocket", 3), ("end", 5)])
def test_a_move_costs_what_the_best_plan_after_it_falls_short(game, move, cost):
    game.effort = WHOLE_TURN
    best, played = compare(Maze(DETOUR), move, Rng.seeded(1))
    assert (played.steps[0].move, best.value - played.value) == (move, cost)


def test_the_moves_of_one_topic_are_made_together(game, monkeypatch):
    monkeypatch.setattr(
        MazeJudge, "topic", lambda _review_decision, move: move[0] if move != "end" else None
    )
    game.effort = WHOLE_TURN
    paths = {
        "start": {"a1": (3, "a"), "end": (0, "")},
        "a": {"b1": (2, "ab"), "a2": (1, "aa")},
        "ab": {"a2": (1, "")},
        "aa": {"b1": (2, "")},
    }
    assert choices(paths) == {"a1 a2 b1 end"}
    assert choices(paths | {"aa": {"b1": (0, "")}}) == {"a1 b1 a2 end"}
    assert choices(paths | {"aa": {"end": (0, "")}}) == {"a1 b1 a2 end"}


# Replies

AMBUSH = {
    "start": {"grab": (3, "grabbed"), "guard": (1, "")},
    "grabbed": {"end": (0, "open")},
    "open": {"rob": (-5, ""), "end": (0, "")},
}


@pytest.mark.parametrize(("effort", "move"), [(WHOLE_TURN, "grab"), (WITH_REPLIES, "guard")])
def test_replies_show_what_a_plan_leaves_open(game, effort, move):
    game.effort = effort
    assert choices(AMBUSH) == {f"{move} end"}


@pytest.mark.parametrize(("move", "cost"), [("guard", 0), ("grab", 3)])
def test_a_move_that_only_the_replies_refute_has_a_cost(game, move, cost):
    game.effort = WITH_REPLIES
    best, played = compare(Maze(AMBUSH), move, Rng.seeded(1))
    assert (best.steps[0].move, best.value - played.value) == ("guard", cost)


def test_a_gamble_is_not_judged_by_one_lucky_world(game):
    game.effort = WITH_REPLIES
    paths = {
        "start": {"pocket": (4, ""), "toss": (0, "")},
        "heads": {"win": (5, "")},
        "tails": {"lose": (-10, "")},
    }
    assert choices(paths) == {"pocket end"}


def test_a_gamble_is_judged_with_the_best_answer_to_each_outcome(game):
    game.effort = WITH_REPLIES
    paths = {
        "start": {"pocket": (1, ""), "toss": (0, "")},
        "heads": {"left": (2, ""), "right": (-9, "")},
        "tails": {"left": (-9, ""), "right": (2, "")},
    }
    assert choices(paths) == {"toss"}


def test_the_budget_ends_the_replies(game):
    def judged(nodes):
        game.effort, game.judges[:] = replace(WITH_REPLIES, worlds=10**6, nodes=nodes), []
        decide(Level.HARD, Maze(AMBUSH), Rng.seeded(1))
        return sum(evaluator.judged for evaluator in game.judges)

    assert 100 <= judged(100) < 120
    assert 300 <= judged(300) < 320
