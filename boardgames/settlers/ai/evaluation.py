"""How each level values a position, and which moves it tries."""

from statistics import fmean

from boardgames.core.endings import Ending
from boardgames.core.evaluation import Effort, Evaluator, Level
from boardgames.core.state import Move, State
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers.abilities.activation import (
    can_afford,
)
from boardgames.settlers.ai.card_values import (
    ANY_CARD,
    DRAWS_PER_ROUND,
    SOLO_CARD,
    FindValues,
    location_worth,
    rival_cards,
    short_sighted_values,
    situation_of,
    solo_lead,
    usual_values,
    worth_of_table,
)
from boardgames.settlers.ai.expected_score import ExpectedScore, is_threatened
from boardgames.settlers.ai.model import shipped_model
from boardgames.settlers.goods import (
    COMMON_CARD,
    DECK_GOODS,
    GOLD,
    RESOURCES,
    Good,
    worth,
)
from boardgames.settlers.rounds import faction_locations
from boardgames.settlers.solo import ATTACKS
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import ROUNDS, Table

EFFORTS = {
    Level.EASY: Effort(blur=1.5),
    Level.NORMAL: Effort(),
    Level.HARD: Effort(
        actions=5,
        width=2,
        nodes=1000,
        spans_turns=True,
        finalists=3,
        contention=1,
        worlds=2,
        trust=0.5,
        exact_nodes=12_000,
    ),
}
EARLY_DRAW, EARLY_DEAL = 0.3, 0.1
"""The bonus for drawing a card early in a plan, and the penalty for making a deal early."""
EARLY_WORKER = 0.05
"""The bonus for using an open production early in a plan."""
SOLO_PENALTY, SAFE_LEAD = 4.0, 3
"""The penalty for each faction location short of a safe solo lead, and the size of that lead."""
UNUSED_ACTIVATION = 0.5
"""The worth of an unused activation, when choosing which locations to give up for a house."""
OPPONENT_WEIGHT = 0.85
"""The weight of all opponents together against the seat's own expected score."""
OPPONENT_GOODS_SHARE = 0.7
"""The share of their worth that an opponent's goods, hand cards and unused actions will make."""


class _EmpireEvaluator(Evaluator):
    """Values the seat's own empire. Goods and cards are priced once, as things stand at `start`."""

    def __init__(self, start: SettlersState, find_values: FindValues, effort: Effort) -> None:
        self.effort, self._seat, self._start = effort, start.to_move, start.table
        self._expected = ExpectedScore(
            start, self._seat, find_values(situation_of(start, self._seat))
        )

    def value(self, state: State) -> float:
        assert isinstance(state, SettlersState)
        return self._expected.points(state)

    def candidates(self, state: State) -> list[Move]:
        assert isinstance(state, SettlersState)
        return candidate_moves(state, self._expected)

    def continues_plan(self, state: State, *, turn_ended: bool) -> bool:
        """A turn is one action, so a plan is several turns of one round."""
        assert isinstance(state, SettlersState)
        table = state.table
        return (
            self._start.phase is table.phase is Phase.ACTIONS
            and table.turn == self._seat
            and not table.empires[self._seat].passed
        )

    def closes_turn(self, move: Move) -> bool:
        return type(move) in (m.EndTurn, m.PutShield)

    def urgency(self, opening: Move) -> float:
        """New cards may change the plan, so drawing comes first and using up a card comes last.

        An open production comes early too, as others may fill it and its holder may pass.
        """
        if type(opening) is m.SendWorker:
            return EARLY_WORKER
        if type(opening) is m.Exchange and opening.good in DECK_GOODS:
            return EARLY_DRAW
        return -EARLY_DEAL if type(opening) is m.MakeDeal else 0

    def expects_replies(self) -> bool:
        """An opponent may take what is left of the draft, or raze."""
        table = self._start
        if table.phase is Phase.ACTIONS:
            return table.turn == self._seat and is_threatened(table, self._seat)
        return _is_drafting(table, 1) and _is_drafting(table, 2)

    def awaits_reply(self, state: State) -> bool:
        assert isinstance(state, SettlersState)
        table = state.table
        if table.phase is not Phase.ACTIONS:
            return _is_drafting(table, 1)
        following = table.clockwise(table.turn + 1)
        return any(not table.empires[n].passed for n in following[: following.index(self._seat)])

    def ending(self, state: State) -> Ending | None:
        from boardgames.settlers.ai.ending import ending_of  # This would slow down every start.

        assert isinstance(state, SettlersState)
        return ending_of(state, self.value)


class SettlersEvaluator(_EmpireEvaluator):
    """Values the seat's expected score against those of its opponents."""

    def __init__(self, start: SettlersState, find_values: FindValues, effort: Effort) -> None:
        super().__init__(start, find_values, effort)
        self._opponents = OpponentScores(start, self._seat, find_values)

    def value(self, state: State) -> float:
        assert isinstance(state, SettlersState)
        if state.is_over:
            return final_lead(state, self._seat)
        return self._expected.points(state) - self._opponents.opposition(state)


class HardEvaluator(SettlersEvaluator):
    """Tries more places for the shield, and plays a solo game to win instead of to score."""

    def value(self, state: State) -> float:
        assert isinstance(state, SettlersState)
        table, value = state.table, super().value(state)
        if not table.set_up.is_solo:
            return value
        needed = SAFE_LEAD + ATTACKS * (ROUNDS - table.round)
        return value + SOLO_PENALTY * min(solo_lead(table) - needed, 0)

    def candidates(self, state: State) -> list[Move]:
        assert isinstance(state, SettlersState)
        moves, table = super().candidates(state), state.table
        if table is not self._start or m.PutShield not in map(type, moves):
            return moves
        return moves + [
            move
            for move in state.legal_moves()
            if type(move) is m.PutShield
            and move not in moves
            and _is_exposed_and_unused(table, move.card)
        ]


class EasyEvaluator(_EmpireEvaluator):
    """Looks at its own empire only, thinks little of later rounds, and protects nothing."""

    def candidates(self, state: State) -> list[Move]:
        guards = m.PutShield, m.PutSamurai
        return [move for move in super().candidates(state) if type(move) not in guards]


def evaluator(state: SettlersState, level: Level) -> Evaluator:
    if level is Level.EASY:
        return EasyEvaluator(state, short_sighted_values, EFFORTS[level])
    if level is Level.HARD:
        return HardEvaluator(state, shipped_model().card_values, EFFORTS[level])
    return SettlersEvaluator(state, usual_values, EFFORTS[level])


def _is_exposed_and_unused(table: Table, key: str) -> bool:
    """Return whether a location could be razed before it is used."""
    card, at = table.set_up.cards[key], table.empires[table.turn].locations[key]
    return bool(card.raze) and at.used < card.activations and not at.is_protected


def _is_drafting(table: Table, place: int) -> bool:
    """Return whether the next task (place 1) or the one after it (place 2) is a draft pick."""
    return len(table.agenda) >= place and type(table.agenda[-place].part) is s.Draft


class OpponentScores:
    """The opponents' expected scores. One is computed again only if a move changes its empire."""

    def __init__(self, state: SettlersState, seat: int, find_values: FindValues) -> None:
        table = state.table
        self._values = {n: find_values(situation_of(state, n)) for n in table.clockwise(seat)[1:]}
        self._before, self._offer = table.empires, table.offer
        self._expected = {n: self._on_the_table(table, n) for n in self._values}

    def opposition(self, state: SettlersState) -> float:
        """Return the points that the opponents count against the seat."""
        table = state.table
        if table.set_up.is_solo:
            return SOLO_CARD * rival_cards(table)
        points = 0.0
        for opponent, values in self._values.items():
            unchanged = table.empires[opponent] == self._before[opponent]
            points += self._expected[opponent] if unchanged else self._on_the_table(table, opponent)
            cards = len(state.hands[opponent])  # The size of a hand is public.
            if table.agenda and table.to_move == opponent:
                cards -= type(table.agenda[-1].part) is s.DiscardCard
            for card in self._offer:  # Everyone has seen who took these cards.
                if card in state.hands[opponent]:
                    points += OPPONENT_GOODS_SHARE * values.held[card]
                    cards -= 1
            points += cards * OPPONENT_GOODS_SHARE * (ANY_CARD + values.now[COMMON_CARD])
        return OPPONENT_WEIGHT * points / len(self._values)

    def _on_the_table(self, table: Table, opponent: int) -> float:
        values, empire = self._values[opponent], table.empires[opponent]
        points = worth_of_table(table, opponent, values)
        if empire.passed:
            return points
        unspent, cards = worth(empire.supply, values.now), table.set_up.cards
        for card, at in empire.locations.items():
            if (uses := cards[card].activations) and at.used < uses and not at.blocked:
                unspent += (uses - at.used) * values.profit_of_use[card]
        return points + OPPONENT_GOODS_SHARE * unspent


def final_lead(state: SettlersState, seat: int) -> float:
    """Return the value of a finished game, on the same scale as the values before the end."""
    table, (own, *others) = state.table, state.scores[seat:] + state.scores[:seat]
    if table.set_up.is_solo:
        return own + SOLO_CARD * (faction_locations(table, seat) - len(table.collection))
    return own - OPPONENT_WEIGHT * fmean(others)


# The moves that the search tries

CARDS_TRIED = 2
"""How many of the least valuable cards are tried when one must be given up or discarded."""


def candidate_moves(state: SettlersState, expected: ExpectedScore) -> list[Move]:
    """Return the legal moves that are worth the search's time."""
    moves, agenda = state.legal_moves(), state.table.agenda
    if not agenda:
        moves = _without_unseen_cards(state, moves, expected)
        return _without_idle_exchanges(state, _turn_moves(state, moves, expected), expected)
    if type(agenda[-1].part) is s.Pay:
        return _with_least_gold(moves)
    cards = [move.card for move in moves if type(move) is m.PickCard]
    match agenda[-1].part:
        case s.GiveUpHouse():
            cards = _houses_to_try(state, expected)
        case s.DiscardCard() if cards:
            cards = sorted(cards, key=expected.in_hand)[:CARDS_TRIED]
        case s.Keep() if expected.seen.isdisjoint(cards):
            cards = [max(cards, key=expected.in_hand)]  # The unseen cards of a deck are all alike.
        case p.Sift(deck="each") as part if len(moves) > 1:
            return [m.PickGood(_deck_to_sift(state, part, expected))]
        case _:
            return moves
    return [*map(m.pick_card, cards)]


def _deck_to_sift(state: SettlersState, part: p.Sift, expected: ExpectedScore) -> Good:
    """Draw from the better deck, but discard no faction cards if their deck is to run out."""
    table, seat, values = state.table, state.to_move, expected.values
    has_one = not all(table.set_up.cards[card].is_common for card in state.looking_at[seat])
    is_short = len(state.decks[table.set_up.factions[seat]]) < DRAWS_PER_ROUND * len(values.later)
    if has_one and is_short and part.rest == "discard":
        return Good.COMMON_CARD
    return max(DECK_GOODS, key=values.now.__getitem__)


def _without_unseen_cards(
    state: SettlersState, moves: list[Move], expected: ExpectedScore
) -> list[Move]:
    """A card drawn on the way is only a guess, so no plan may count on it."""
    unseen = set(state.hands[state.to_move]) - expected.seen
    if not unseen:
        return moves
    return [move for move in moves if getattr(move, "card", None) not in unseen]


def _turn_moves(state: SettlersState, moves: list[Move], expected: ExpectedScore) -> list[Move]:
    """The shield waits until the action is done. Other free moves are weighed against actions."""
    acted = state.table.acted
    guard = m.PutShield if acted else m.PutSamurai
    put_off = (m.PutShield, m.PutSamurai, *((m.TuckCard, m.HoardGood) if acted else ()))
    kept = [move for move in moves if type(move) not in put_off]
    locations = state.table.empires[state.to_move].locations
    posts = {
        move: expected.protection(move.card, samurai=not acted)
        for move in moves
        if type(move) is guard and not locations[move.card].is_protected
    }
    if any(posts.values()):
        kept.append(max(posts, key=posts.__getitem__))
    return kept


def _without_idle_exchanges(
    state: SettlersState, moves: list[Move], expected: ExpectedScore
) -> list[Move]:
    if m.Exchange not in map(type, moves):
        return moves
    idle = set(RESOURCES).difference(expected.lacking(state))
    return [move for move in moves if not (type(move) is m.Exchange and move.good in idle)]


def _with_least_gold(moves: list[Move]) -> list[Move]:
    gold = [move.goods.count(GOLD) if type(move) is m.PayWith else 0 for move in moves]
    return moves[: gold.count(gold[0])]  # The ways to pay come in the order of their gold.


def _houses_to_try(state: SettlersState, expected: ExpectedScore) -> list[str]:
    empire, values = state.table.empires[state.to_move], expected.values
    if empire.foundations:
        return [empire.foundations[0]]

    def loss(card: str) -> float:
        at, printed = empire.locations[card], state.table.set_up.cards[card]
        unused = printed.activations and printed.activations - at.used
        if unused and not can_afford(state, state.to_move, printed.design):
            unused = 0
        return location_worth(empire, card, at, values) + UNUSED_ACTIVATION * unused

    return sorted(empire.owned(), key=loss)[:CARDS_TRIED]
