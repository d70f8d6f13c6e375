"""The learned model, and the evaluators that use it. They read one seat's hand and no other."""

from collections.abc import Container, Hashable, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from boardgames.core.endings import Ending
from boardgames.core.evaluation import Effort, Evaluator, Level, Preview
from boardgames.core.neural_network import Network
from boardgames.core.package import RESOURCES
from boardgames.core.state import Move, State
from boardgames.utopia import moves as m
from boardgames.utopia.ai.candidate_moves import candidate_moves
from boardgames.utopia.ai.encoder import Encoder, still_to_play
from boardgames.utopia.ai.features import FEATURES
from boardgames.utopia.ai.previews import Previewer
from boardgames.utopia.legal import buildings
from boardgames.utopia.material import PLAYER_COUNTS
from boardgames.utopia.state import UtopiaState
from boardgames.utopia.table import Step

WEIGHTS = RESOURCES / "utopia" / "weights.json"
MASTER_WEIGHTS = RESOURCES / "utopia" / "master_weights.json"
VICTORY = 15
"""The points that winning is worth on top of the score, in training."""
SURE_VICTORY = 30
"""The points for winning in play, where a sure win must beat any likely one."""

_CACHED_WORTHS = 256


class Model:
    def __init__(
        self, network: Network, sure_victory: int = VICTORY, kind: type[Encoder] = Encoder
    ) -> None:
        self.network, self._sure_victory = network, sure_victory
        self.encoder = encoder = kind(network.rows)
        # Most moves leave the rivals as they are.
        self.worth = lru_cache(_CACHED_WORTHS)(lambda own: network.worth(encoder.encode(own)))
        self.previewer = Previewer(encoder, network, self.worth)

    def worths(self, state: UtopiaState, known: Container[int]) -> list[float]:
        """Return the score and victory that each seat is heading for. Only differences count."""
        if state.is_over:
            return final_worths(state.scores, state.winners[0], self._sure_victory)
        holdings = self.encoder.holdings(state, known)
        if holdings[0].situation.stage in self.encoder.last_stages:
            table, points = state.table, [own.situation.points for own in holdings]
            # Of equals, whoever is first on the space wins: those who need not move, then in order.
            winner = max(table.standing, key=lambda s: (points[s], points[s] == table.scores[s]))
            return final_worths(points, winner, self._sure_victory)
        return list(map(self.worth, holdings))

    def lead(self, state: UtopiaState, seat: int, known: Container[int]) -> float:
        """Return by how much a seat is worth more than its average rival."""
        worths = self.worths(state, known)
        return worths.pop(seat) - sum(worths) / len(worths)


def final_worths(scores: list[int], winner: int, victory: int = VICTORY) -> list[float]:
    return [score + victory * (seat == winner) for seat, score in enumerate(scores)]


@cache
def shipped_model() -> Model:
    return Model(Network.load(FEATURES, WEIGHTS), SURE_VICTORY)


WHOLE_TURN = 40
"""More actions than a turn can have."""
_ONE_LINE = Effort(actions=WHOLE_TURN)
CARD_EFFORTS = {
    Level.EASY: _ONE_LINE,
    Level.NORMAL: _ONE_LINE,
    Level.HARD: Effort(
        actions=WHOLE_TURN,
        width=20,
        nodes=4000,
        finalists=3,
        contention=2.5,
        worlds=10,
        trust=0.5,
        exact_nodes=120_000,
    ),
}
FULL_TABLE_EFFORTS = CARD_EFFORTS | {Level.HARD: replace(CARD_EFFORTS[Level.HARD], nodes=2800)}
"""A smaller search for five players, where playing out the replies once takes longest."""
WELCOME_EFFORTS = {
    Level.EASY: Effort(blur=1.5),
    Level.NORMAL: _ONE_LINE,
    # Little is hidden in phase 1, so one world is enough, and its replies can be trusted.
    Level.HARD: Effort(actions=WHOLE_TURN, width=3, finalists=5, contention=3, worlds=1, trust=0.8),
}
UNBUILT_PENALTY = 3.0
"""The penalty, in points, for ending a turn with something left to build."""
EASY_FORESIGHT = 0.5
"""The share of the points still to come that a beginner takes into account."""


class UtopiaEvaluator(Evaluator):
    """Values a position by the lead over the average rival, victory included."""

    def __init__(self, start: UtopiaState, model: Model, effort: Effort) -> None:
        self.effort, self._model = effort, model
        self._seat, self._step, self._players = start.to_move, start.table.step, start.players
        self._plans_ahead = self._step is Step.DISCARD and effort.width > 1
        """True if the search tries out the turn that each choice of discards would leave."""

    def value(self, state: State) -> float:
        assert isinstance(state, UtopiaState)
        return self._model.lead(state, self._seat, (self._seat,))

    def previews(self, state: State, moves: list[Move]) -> Sequence[Preview | None]:
        assert isinstance(state, UtopiaState)
        return self._model.previewer.previews(state, moves)

    def candidates(self, state: State) -> list[Move]:
        assert isinstance(state, UtopiaState)
        return candidate_moves(state)

    def continues_plan(self, state: State, *, turn_ended: bool) -> bool:
        assert isinstance(state, UtopiaState)
        step = state.table.step
        if self._step is Step.DISCARD and not self._plans_ahead:
            return step is Step.DISCARD
        return not turn_ended and step is not Step.PLACE_SURPRISE

    def skip_ahead(self, state: State) -> State:
        assert isinstance(state, UtopiaState)
        table = state.table
        if self._plans_ahead and table.to_move != self._seat and not table.owed[self._seat]:
            ahead = table.standing[: table.standing.index(self._seat)]
            table.step, table.to_move, table.acted = Step.PLAY, self._seat, tuple(ahead)
            table.owed = [0] * len(table.owed)
        return state

    def topic(self, move: Move) -> Hashable:
        return (
            move.people if isinstance(move, m.CardMove | m.UsePrivilege | m.BuildMonument) else None
        )

    def expects_replies(self) -> bool:
        """After discarding, only with two players does the seat's turn follow at once."""
        return self._step is not Step.DISCARD or self._players == 2

    def reply_key(self, opening: Move, end: State) -> Hashable:
        """Return all but the seat's own princes and cards, which never hinder a rival."""
        assert isinstance(end, UtopiaState)
        table = end.table
        return table.waiting, frozenset(table.monuments.items()), *table.scale, *table.scores

    def awaits_reply(self, state: State) -> bool:
        assert isinstance(state, UtopiaState)
        table = state.table
        return bool(table.waiting if table.phase == 1 else still_to_play(table))

    def ending(self, state: State) -> Ending | None:
        from boardgames.utopia.ai.ending import ending_of  # This would slow down every start.

        assert isinstance(state, UtopiaState)
        return ending_of(state)


class StrongEvaluator(UtopiaEvaluator):
    """Puts off building only for a clear gain. The model knows such positions least."""

    def value(self, state: State) -> float:
        assert isinstance(state, UtopiaState)
        left_unbuilt = self._seat in state.table.acted and bool(buildings(state.table, self._seat))
        return super().value(state) - UNBUILT_PENALTY * left_unbuilt

    def candidates(self, state: State) -> list[Move]:
        """With a search of width 1, build a ready monument first, or it might never be tried."""
        moves = super().candidates(state)
        if self.effort.width > 1 or m.BuildMonument not in map(type, moves):
            return moves
        return [move for move in moves if not isinstance(move, m.CardMove | m.UsePrivilege)]


class EasyEvaluator(UtopiaEvaluator):
    """Looks at its own pieces only, most at this round's points, and builds whenever it can."""

    def value(self, state: State) -> float:
        assert isinstance(state, UtopiaState)
        own = self._model.encoder.encode_seats(state, (self._seat,))[self._seat]
        if state.table.is_last_round and self._seat in state.table.acted and state.table.phase > 1:
            return own.points
        return own.points + EASY_FORESIGHT * self._model.network.future_points(own.total, own.stage)

    def previews(self, state: State, moves: list[Move]) -> Sequence[Preview | None]:
        """The previews are leads over the rivals, which a beginner does not look at."""
        return [None] * len(moves)

    def candidates(self, state: State) -> list[Move]:
        moves = super().candidates(state)
        if monuments := [move for move in moves if type(move) is m.BuildMonument]:
            return [*monuments]
        return [move for move in moves if type(move) not in (m.Disgrace, m.DrawSurprise)] or moves


def evaluator_for(state: UtopiaState, level: Level) -> Evaluator:
    """Return the evaluator of a level below `master`."""
    kind = EasyEvaluator if level is Level.EASY else StrongEvaluator
    with_cards = FULL_TABLE_EFFORTS if state.players == max(PLAYER_COUNTS) else CARD_EFFORTS
    efforts = WELCOME_EFFORTS if state.table.phase == 1 else with_cards
    return kind(state, shipped_model(), efforts[level])
