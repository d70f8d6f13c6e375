"""Each game's positions that may make a puzzle, their best lines, and the goals worth setting."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from boardgames.core.endings import Rank
from boardgames.core.evaluation import Level
from boardgames.core.match import Match
from boardgames.core.rng import Rng
from boardgames.core.state import Move, State
from boardgames.games import find_game
from boardgames.settlers.ai.ending import LastActions
from boardgames.settlers.cards import COMMON
from boardgames.settlers.moves import Activate
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import ROUNDS
from boardgames.utopia.ai.ending import LastTurn
from boardgames.utopia.material import LAST_ROUND, PEOPLES
from boardgames.utopia.prospects import totals
from boardgames.utopia.state import UtopiaState
from boardgames.utopia.table import Step

EARLIER_ROUNDS = 3
"""One in so many positions before the last round is tried. Only the last round can be won."""


class Source(ABC):
    """What the miner must know of one game."""

    lead = "lead"
    """The measure of the lead."""

    @abstractmethod
    def is_clean(self, state: State) -> bool:
        """Return whether a puzzle can begin here, with neither too little nor too much to do."""

    @abstractmethod
    def as_last_round(self, state: State) -> State:
        """Return the position with nothing left to play for but the lead, and then the points."""

    @abstractmethod
    def best_line(self, last: State) -> tuple[Move, ...]:
        """Return the exact search's line in a position of the last round."""

    def widest_lead(self, last: State) -> tuple[Move, ...]:
        """Return the line with the widest lead, if that can be another one than the best line."""
        return ()

    @abstractmethod
    def measures(self, state: State) -> dict[str, int]:
        """Return what a goal may measure beside the win and the lead, and its least bound."""

    @abstractmethod
    def briefing(self, state: State) -> dict[str, str]:
        """Say in each language why no rival moves."""

    @abstractmethod
    def tidied(self, state: State) -> State:
        """Return the position without what would only be in the player's way."""

    def doubled(self, move: Move) -> Move | None:
        """Return the one move that does what this one does twice."""
        return None

    def positions(self, match: Match) -> Iterator[State]:
        """Yield a seat's first clean position in the last round, and in some earlier rounds."""
        first: dict[tuple[int, int], State] = {}
        for state in (played.before for played in match.history if self.is_clean(played.before)):
            first.setdefault((state.round, state.to_move), state)
        rng = Rng.seeded(match.state.seed)
        for state in first.values():
            if state.round == match.state.round or not rng.below(EARLIER_ROUNDS):
                yield self.tidied(state)


class _WidestLead(LastTurn):
    def rank(self, totals: Sequence[int], wins_ties: bool) -> Rank:
        own, rivals = totals[self.seat], [*totals[: self.seat], *totals[self.seat + 1 :]]
        return own - max(rivals), own, 0


class UtopiaSource(Source):
    """The last turn of cards in a round, which the monuments' scoring follows at once."""

    lead = "lead_after_scoring"
    CARDS = range(3, 9)
    BUDGET = 15_000
    MONUMENTS, GAP = 4, 12
    """The widest lead is sought with so many monuments, and at most so far behind."""

    def is_clean(self, state: State) -> bool:
        assert isinstance(state, UtopiaState)
        table, cards = state.table, sum(state.hands[state.to_move].values())
        is_last = table.step is Step.PLAY and len(table.queue()) == 1
        return is_last and cards in self.CARDS and not state.mid_action and table.round > 1

    def tidied(self, state: State) -> State:
        """Clear away the rivals' princes, the discards and the departed guests, as none matters."""
        assert isinstance(state, UtopiaState)
        state = state.copy()
        table = state.table
        for rival in table.acted:
            table.princes[rival] = dict.fromkeys(PEOPLES, ())
        state.deck += table.discards
        state.bag += table.departed
        table.discards = table.departed = ()
        return state

    def as_last_round(self, state: State) -> State:
        assert isinstance(state, UtopiaState)
        last = state.copy()
        last.table.round = LAST_ROUND
        return last

    def best_line(self, last: State) -> tuple[Move, ...]:
        assert isinstance(last, UtopiaState)
        solution = LastTurn(last).solve(self.BUDGET, ())
        assert solution is not None
        return solution.moves

    def widest_lead(self, last: State) -> tuple[Move, ...]:
        """The scale can take points from a rival, once there are enough monuments."""
        assert isinstance(last, UtopiaState)
        scores = totals(last.table)
        if (
            len(last.table.monuments) < self.MONUMENTS
            or max(scores) - scores[last.to_move] > self.GAP
        ):
            return ()
        solution = _WidestLead(last).solve(self.BUDGET, ())
        assert solution is not None
        return solution.moves

    def measures(self, state: State) -> dict[str, int]:
        return {"wonders": 1, "monuments": 2, "score_after_scoring": 1}

    def briefing(self, state: State) -> dict[str, str]:
        return {
            "en": "You play last before the scoring. Only your own princes are shown.",
            "de": "Nach deinem Zug folgt die Wertung. Nur deine eigenen Fürsten sind zu sehen.",
        }


class SettlersSource(Source):
    """The rest of a player's round, if the rivals pass at once."""

    PIECES = range(6, 17)
    """The number of goods and hand cards."""
    MOST_CARDS = 6
    BUDGET = 1200

    def is_clean(self, state: State) -> bool:
        assert isinstance(state, SettlersState)
        table, seat = state.table, state.to_move
        if table.phase is not Phase.ACTIONS or table.agenda or table.acted:
            return False
        cards, goods = len(state.hands[seat]), sum(table.empires[seat].supply.values())
        return cards <= self.MOST_CARDS and cards + goods in self.PIECES

    def tidied(self, state: State) -> State:
        """Let the rivals pass. The shield then only gets in the way, so it is taken away."""
        assert isinstance(state, SettlersState)
        state = state.copy()
        for seat in state.table.set_up.seats:
            state.table.empires[seat].passed = seat != state.to_move
        state.table.empires[state.to_move].has_shield = False
        return state

    def doubled(self, move: Move) -> Move | None:
        return Activate(move.card, 2) if isinstance(move, Activate) else None

    def as_last_round(self, state: State) -> State:
        """Take the cards away too, so that no search counts on a draw."""
        assert isinstance(state, SettlersState)
        last = state.copy()
        last.table.round = ROUNDS
        for deck in (COMMON, *last.table.set_up.factions):
            last.decks[deck] = last.table.discards[deck] = ()
        return last

    def best_line(self, last: State) -> tuple[Move, ...]:
        assert isinstance(last, SettlersState)
        guide = find_game(last.game).evaluator(last, Level.HARD).value
        return LastActions(last, guide).sure_line(self.BUDGET)[0]

    def measures(self, state: State) -> dict[str, int]:
        if state.players == 1:  # The attack that follows a pass would make points a matter of luck.
            return {"built": 3}
        return {"built": 4, "gained": 5}

    def briefing(self, state: State) -> dict[str, str]:
        if state.players == 1:
            return {
                "en": "This is a solo game. Take one action after another, until you pass.",
                "de": "Du spielst allein. Führe eine Aktion nach der anderen aus, bis du passt.",
            }
        return {
            "en": "Everyone else has passed. Take one action after another, until you pass too.",
            "de": "Alle anderen haben gepasst. Du bist so lange am Zug, bis auch du passt.",
        }


SOURCES = {"utopia": UtopiaSource(), "settlers": SettlersSource()}
