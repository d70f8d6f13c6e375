"""How each level values a position, and which moves it tries."""

from collections.abc import Callable, Hashable

from boardgames.core.endings import Ending
from boardgames.core.evaluation import Effort, Evaluator, Level
from boardgames.core.state import Move, State
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers.abilities.deals import deal_good
from boardgames.settlers.ai.card_values import (
    ANY_CARD,
    DRAWS_PER_ROUND,
    SOLO_CARD,
    FindValues,
    rival_cards,
    short_sighted_values,
    situation_of,
    solo_lead,
    usual_values,
    worth_of_table,
)
from boardgames.settlers.ai.expected_score import ExpectedScore, is_threatened
from boardgames.settlers.ai.model import shipped_model
from boardgames.settlers.ai.shortlist import CARDS_TRIED, estimates, houses_to_try
from boardgames.settlers.goods import (
    COMMON_CARD,
    DECK_GOODS,
    GOLD,
    RESOURCES,
    SWORD,
    Good,
    worth,
)
from boardgames.settlers.rounds import faction_locations
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import ROUNDS, Cards, Table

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
        exact_nodes=18_000,
    ),
}
SIMPLE_MOVES = 3
"""How many of a turn's simple moves are made by the rules, after all have been estimated."""
EARLY_DRAW, EARLY_DEAL = 0.3, 0.1
"""The bonus for drawing a card early in a plan, and the penalty for making a deal early."""
EARLY_WORKER = 0.05
"""The bonus for using an open production, or placing a samurai, early in a plan."""
SOLO_PENALTY, SAFE_LEAD = 4.0, 3
"""The penalty for each faction location short of a safe solo lead, and the size of that lead."""
OPPONENT_WEIGHT = 0.85
"""The weight of all opponents together against the seat's own expected score."""
FALL_PER_POINT = 0.85
"""The share of its weight that an opponent keeps for each point behind the leading opponent."""
OPPONENT_GOODS_SHARE = 0.7
"""The share of their worth that an opponent's goods, hand cards and unused actions will make."""


class _EmpireEvaluator(Evaluator):
    """Values the seat's own empire. Goods and cards are priced once, as things stand at `start`."""

    def __init__(
        self, start: SettlersState, find_values: FindValues, effort: Effort, sword_income: float = 0
    ) -> None:
        self.effort, self._seat, self._start = effort, start.to_move, start.table
        values = find_values(situation_of(start, self._seat))
        self._expected = ExpectedScore(start, self._seat, values, sword_income)

    def value(self, state: State) -> float:
        assert isinstance(state, SettlersState)
        return self._expected.points(state)

    def candidates(self, state: State) -> list[Move]:
        assert isinstance(state, SettlersState)
        return candidate_moves(state, self._expected, self._simple_moves_tried(state))

    def _simple_moves_tried(self, state: SettlersState) -> int | None:
        """Return how many of a turn's simple moves are made, or None for all."""
        return None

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
        So does a samurai, as the opponents move in between.
        """
        if type(opening) in (m.SendWorker, m.PutSamurai):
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
        from boardgames.settlers.ai.last_round import ending_of  # It would slow down every start.

        assert isinstance(state, SettlersState)
        return ending_of(state, self._guide_for, self.effort.exact_nodes)

    def _guide_for(self, start: SettlersState) -> Callable[[State], float]:
        return self.value if start.table is self._start else evaluator(start, Level.HARD).value


class SettlersEvaluator(_EmpireEvaluator):
    """Values the seat's expected score against those of its opponents."""

    def __init__(self, start: SettlersState, find_values: FindValues, effort: Effort) -> None:
        self._opponents = OpponentScores(start, start.to_move, find_values)
        super().__init__(start, find_values, effort, self._opponents.sword_income())

    def value(self, state: State) -> float:
        assert isinstance(state, SettlersState)
        if state.is_over:
            return final_lead(state, self._seat, self._opponents.weights)
        return self._expected.points(state) - self._opponents.opposition(state)

    def _simple_moves_tried(self, state: SettlersState) -> int | None:
        return SIMPLE_MOVES


class HardEvaluator(SettlersEvaluator):
    """Tries more places for the shield, and plays a solo game to win instead of to score."""

    def value(self, state: State) -> float:
        assert isinstance(state, SettlersState)
        table, value = state.table, super().value(state)
        if not table.set_up.is_solo:
            return value
        return value - SOLO_PENALTY * solo_shortfall(table)

    def _simple_moves_tried(self, state: SettlersState) -> int | None:
        """Any action of a plan may be tried first. An estimate knows nothing of `SOLO_PENALTY`."""
        table = state.table
        is_first = table.empires[self._seat].actions == self._start.empires[self._seat].actions
        return None if is_first or table.set_up.is_solo else SIMPLE_MOVES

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
    """Master has a search of its own, and uses `hard`'s evaluator only to guide an exact ending."""
    if level is Level.EASY:
        return EasyEvaluator(state, short_sighted_values, EFFORTS[level])
    if level in (Level.HARD, Level.MASTER):
        return HardEvaluator(state, shipped_model().card_values, EFFORTS[Level.HARD])
    return SettlersEvaluator(state, usual_values, EFFORTS[level])


def solo_shortfall(table: Table) -> int:
    """Return how many faction locations the solo player lacks for a safe lead."""
    needed = SAFE_LEAD + table.set_up.conditions.rival.cards * (ROUNDS - table.round)
    return max(needed - solo_lead(table), 0)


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
        self._start, self._hands = table, state.hands[:]
        self._at_start = {n: self._expected_at_start(n) for n in self._values}
        self.weights = _weights({n: sum(points) for n, points in self._at_start.items()})
        """How much each opponent's points count against the seat."""

    def sword_income(self) -> float:
        return sum([values.income.get(SWORD, 0) for values in self._values.values()])

    def opposition(self, state: SettlersState) -> float:
        """Return the points that the opponents count against the seat."""
        table = state.table
        if table.set_up.is_solo:
            return SOLO_CARD * rival_cards(table)
        points, before = 0.0, self._start.empires
        discarding = None
        if table.agenda and type(table.agenda[-1].part) is s.DiscardCard:
            discarding = table.to_move
        for opponent, weight in self.weights.items():
            hand = state.hands[opponent]
            on_the_table, in_hand = self._at_start[opponent]
            if table.empires[opponent] != before[opponent]:
                on_the_table = self._on_the_table(table, opponent)
            if hand is not self._hands[opponent] or opponent == discarding:
                in_hand = self._in_hand(hand, opponent, is_discarding=opponent == discarding)
            points += weight * (on_the_table + in_hand)
        return points

    def _expected_at_start(self, opponent: int) -> tuple[float, float]:
        in_hand = self._in_hand(self._hands[opponent], opponent, is_discarding=False)
        return self._on_the_table(self._start, opponent), in_hand

    def _in_hand(self, hand: Cards, opponent: int, *, is_discarding: bool) -> float:
        values, points = self._values[opponent], 0.0
        cards = len(hand) - is_discarding  # The size of a hand is public.
        for card in self._start.offer:  # Everyone has seen who took these cards.
            if card in hand:
                points += values.held[card]
                cards -= 1
        return OPPONENT_GOODS_SHARE * (points + cards * (ANY_CARD + values.now[COMMON_CARD]))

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


def _weights(expected: dict[int, float]) -> dict[int, float]:
    """Share out `OPPONENT_WEIGHT`. Harming the leader helps to win; harming the last does not."""
    best = max(expected.values(), default=0)
    shares = {n: FALL_PER_POINT ** (best - points) for n, points in expected.items()}
    total = sum(shares.values())
    return {opponent: OPPONENT_WEIGHT * share / total for opponent, share in shares.items()}


def final_lead(state: SettlersState, seat: int, weights: dict[int, float]) -> float:
    """Return the value of a finished game, on the same scale as the values before the end."""
    table, scores = state.table, state.scores
    if table.set_up.is_solo:
        return scores[seat] + SOLO_CARD * (faction_locations(table, seat) - len(table.collection))
    return scores[seat] - sum([weight * scores[n] for n, weight in weights.items()])


# The moves that the search tries


def candidate_moves(
    state: SettlersState, expected: ExpectedScore, simple_moves: int | None = None
) -> list[Move]:
    """Return the legal moves that are worth the search's time."""
    moves, agenda = state.legal_moves(), state.table.agenda
    if not agenda:
        moves = _without_unseen_cards(state, moves, expected)
        return _best_of_turn(state, _turn_moves(state, moves, expected), expected, simple_moves)
    kind = type(agenda[-1].part)
    if kind is s.Pay:
        return with_least_gold(moves)
    if kind in (p.GainDealGood, p.TakeDeal, p.Loot):
        return list({_yield_of(state.table, move): move for move in moves}.values())
    cards = [move.card for move in moves if type(move) is m.PickCard]
    match agenda[-1].part:
        case s.GiveUpHouse():
            cards = houses_to_try(state, expected)
        case s.FreeSamurai() if cards:
            empire = state.table.empires[state.to_move]
            cards = [max(cards, key=lambda card: expected.gain_from_samurai(empire, card))]
        case s.DiscardCard() if cards:
            cards = sorted(cards, key=expected.in_hand)[:CARDS_TRIED]
        case s.Keep() if expected.seen.isdisjoint(cards):
            cards = [max(cards, key=expected.in_hand)]  # The unseen cards of a deck are all alike.
        case p.Sift(deck="each") as part if len(moves) > 1:
            return [m.PickGood(_deck_to_sift(state, part, expected))]
        case _:
            return moves
    return [*map(m.pick_card, cards)]


def _yield_of(table: Table, move: Move) -> Hashable:
    """Return all that matters of a deal to draw on or take over, or of a location to loot."""
    if type(move) is m.PickDeal:
        return table.deal_holder(move.card), deal_good(table, move.card)
    return table.set_up.cards[move.card].raze if type(move) is m.PickCard else move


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
    put_off = (m.PutShield, m.PutSamurai, *((m.TuckCard, m.HoardGood) if acted else ()))
    kept = [move for move in moves if type(move) not in put_off]
    empire = state.table.empires[state.to_move]
    for guard in (m.PutShield, m.PutSamurai) if acted else (m.PutSamurai,):
        posts = {
            move: expected.protection(empire, move.card, samurai=guard is m.PutSamurai)
            for move in moves
            if type(move) is guard and not empire.locations[move.card].is_protected
        }
        if any(posts.values()):
            kept.append(max(posts, key=posts.__getitem__))
    return kept


def _best_of_turn(
    state: SettlersState, moves: list[Move], expected: ExpectedScore, simple_moves: int | None
) -> list[Move]:
    """Leave out idle exchanges, and all but so many of the simple moves."""
    is_short = simple_moves is None or len(moves) <= simple_moves + 2
    if is_short and m.Exchange not in map(type, moves):
        return moves
    prospects = expected.prospects(state)
    if m.Exchange in map(type, moves):
        idle = set(RESOURCES).difference(prospects.lacking())
        moves = [move for move in moves if not (type(move) is m.Exchange and move.good in idle)]
    if is_short:
        return moves
    points = estimates(state, moves, prospects, expected)
    dropped = set(sorted(points, key=points.__getitem__, reverse=True)[simple_moves:])
    return [move for move in moves if move not in dropped]


def with_least_gold(moves: list[Move]) -> list[Move]:
    gold = [move.goods.count(GOLD) if type(move) is m.PayWith else 0 for move in moves]
    return moves[: gold.count(gold[0])]  # The ways to pay come in the order of their gold.
