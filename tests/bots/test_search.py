"""The search on a game of a few lines, to show that it needs nothing of a real one."""

from dataclasses import dataclass, replace
from types import SimpleNamespace

import pytest

from boardgames.bots.search import best_move
from boardgames.core.chance import Chance
from boardgames.core.game import Event, Judge, PlainJudge
from boardgames.games import GAMES


class TurnEnded(Event):
    ends_turn = True


class CoinShown(Event):
    def reveals(self, seat):
        return True


@dataclass
class Maze:
    """`paths` leads from a room by a move to its points and the next room.

    In a room whose name ends with "..." an action is half made. "end" ends the turn, and its
    points come after that. "toss" adds the hidden coin's side to the next room's name.
    """

    paths: dict
    room: str = "start"
    points: int = 0
    coin: str = "heads"

    game = "maze"
    to_move = 0
    is_over = False

    @property
    def mid_action(self):
        return self.room.endswith("...")

    def legal_moves(self):
        return list(self.paths[self.room])

    def unfold(self, move):
        points, self.room = self.paths[self.room][move]
        if move == "end":
            yield TurnEnded()
        self.points += points
        if move == "toss":
            self.room += self.coin
            yield CoinShown()

    def copy(self):
        return replace(self)

    def sample(self, chance):
        return self.copy()

    def reshuffle_hidden(self, seat, chance):
        self.coin = chance.choice(["heads", "tails"])


class HastyJudge(Judge):
    """Will not hear of a shortcut, and takes any toss for 3 points."""

    sees_what_is_revealed = False

    def value(self, state):
        return state.points + 3 * (state.room in ("heads", "tails"))

    def candidates(self, state):
        return [move for move in state.legal_moves() if move != "shortcut"]


@pytest.fixture(autouse=True)
def game(monkeypatch):
    judge = PlainJudge(lambda state, seat: state.points, 0)
    maze = SimpleNamespace(judge=lambda state: judge)
    monkeypatch.setattr("boardgames.games.GAMES", {**GAMES, "maze": maze})
    return maze


def choices(paths):
    return {best_move(Maze(paths), Chance.seeded(key)) for key in range(10)}


def test_an_action_is_judged_when_it_is_complete():
    paths = {
        "start": {"pocket": (1, ""), "pay": (-2, "paid...")},
        "paid...": {"little": (0, ""), "pay more": (-2, "paid more...")},
        "paid more...": {"much": (6, "")},
    }
    assert choices(paths) == {"pay"}


def test_what_follows_the_end_of_the_turn_is_not_credited_to_ending_it():
    assert choices({"start": {"end": (9, ""), "pocket": (1, "")}}) == {"pocket"}


def test_the_turn_ends_when_nothing_gains():
    assert choices({"start": {"shuffle": (0, "start"), "end": (0, "")}}) == {"end"}


def test_an_action_that_could_go_on_for_ever_is_cut_short():
    paths = {
        "start": {"ponder": (0, "on..."), "end": (0, "")},
        "on...": {"ponder": (0, "on..."), "stop": (0, "")},
    }
    assert choices(paths) == {"end"}


def test_chance_decides_between_equal_moves():
    assert choices({"start": {"left": (1, ""), "right": (1, "")}}) == {"left", "right"}


def test_a_gamble_is_not_judged_by_one_lucky_world():
    paths = {
        "start": {"pocket": (9, ""), "toss": (0, "")},
        "heads": {"win": (10, "")},
        "tails": {"lose": (-10, "")},
    }
    assert choices(paths) == {"pocket"}


def test_a_gamble_is_judged_with_the_best_answer_to_each_outcome():
    paths = {
        "start": {"pocket": (1, ""), "toss": (0, "")},
        "heads": {"left": (2, ""), "right": (-9, "")},
        "tails": {"left": (-9, ""), "right": (2, "")},
    }
    assert choices(paths) == {"toss"}


def test_only_the_judges_candidates_are_tried(game):
    game.judge = lambda state: HastyJudge()
    paths = {
        "start": {"shortcut": (9, ""), "pay": (0, "paid..."), "pocket": (2, "")},
        "paid...": {"shortcut": (9, ""), "little": (1, "")},
    }
    assert choices(paths) == {"pocket"}


def test_a_judge_that_does_not_look_values_a_gamble_by_itself(game):
    game.judge = lambda state: HastyJudge()
    paths = {
        "start": {"pocket": (2, ""), "toss": (0, "")},
        "heads": {"lose": (-10, "")},
        "tails": {"lose": (-10, "")},
    }
    assert choices(paths) == {"toss"}
