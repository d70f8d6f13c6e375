"""Look one action ahead, and take the move that the game's evaluator likes best."""

from statistics import fmean
from typing import NamedTuple

from boardgames.core.chance import Chance
from boardgames.core.game import Judge, Move, State, View
from boardgames.games import find_game

WORLDS = 6
"""Guesses at the hidden things, over which a move that reveals one of them is averaged."""
LONGEST_ACTION = 5
"""Decisions followed in a row. An action that takes more is judged half made."""
SECOND_LOOKS = 2
"""Inside an action, how many of the moves already tried in another line are tried again."""
DECIMALS = 6
"""Values that agree so far are equal: the rest is the noise of floating point."""


class Verdict(NamedTuple):
    """Ordered so that, of two equal moves, the one that ends the turn wins: no dawdling."""

    value: float
    ends_turn: bool = False


def best_move(view: View, chance: Chance) -> Move:
    world = view.sample(chance)
    judge = find_game(world.game).judge(world)
    moves = judge.candidates(world)
    if len(moves) == 1:
        return moves[0]
    search = Search(judge, world.to_move, chance)
    verdicts = {move: search.verdict(world, move) for move in moves}
    best = max(verdicts.values())
    return chance.choice([move for move in moves if verdicts[move] == best])


class Search:
    """One decision of one seat."""

    def __init__(self, judge: Judge, seat: int, chance: Chance) -> None:
        self._judge = judge
        self._seat = seat
        self._chance = chance
        self._tried: dict[Move, float] = {}

    def verdict(
        self, state: State, move: Move, depth: int = 1, *, guessed: bool = False
    ) -> Verdict:
        """What a move leads to. Once a line has `guessed` a secret, it keeps to that world."""
        after, revealed = state.copy(), False
        for event in after.unfold(move):
            if event.ends_turn:
                break
            if self._judge.sees_what_is_revealed and event.reveals(self._seat):
                if not guessed:
                    return Verdict(self._average(state, move, depth))
                revealed = True
        else:
            if (after.mid_action or revealed) and self._decides(after) and depth < LONGEST_ACTION:
                return Verdict(self._follow_up(after, depth + 1, guessed=guessed))
            return Verdict(self._evaluate(after))
        return Verdict(self._evaluate(after), ends_turn=True)

    def _average(self, state: State, move: Move, depth: int) -> float:
        values = []
        for _world in range(WORLDS):
            world = state.copy()
            world.reshuffle_hidden(self._seat, self._chance)
            values.append(self.verdict(world, move, depth, guessed=True).value)
        return fmean(values)

    def _follow_up(self, state: State, depth: int, *, guessed: bool) -> float:
        """The value of the best way to go on.

        Many lines offer the same moves, such as all ways to pay for one thing. A move that did
        badly in one line is not tried in the next, which keeps long actions from multiplying.
        """
        moves, tried = self._judge.candidates(state), self._tried
        known = sorted((m for m in moves if m in tried), key=tried.__getitem__, reverse=True)
        candidates = known[:SECOND_LOOKS] + [m for m in moves if m not in tried]
        values = {m: self.verdict(state, m, depth, guessed=guessed).value for m in candidates}
        self._tried = values | self._tried
        return max(values.values())

    def _decides(self, state: State) -> bool:
        return not state.is_over and state.to_move == self._seat

    def _evaluate(self, state: State) -> float:
        return round(self._judge.value(state), DECIMALS)
