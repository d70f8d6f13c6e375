"""The actions that Master considers, and how it makes one of them by the real rules."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from boardgames.core.state import Move
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers.abilities.deals import deal_price
from boardgames.settlers.abilities.locations import LOCATION_PRICE
from boardgames.settlers.abilities.open_production import open_productions
from boardgames.settlers.ai.card_values import situation_of, usual_values
from boardgames.settlers.ai.evaluation import SOLO_PENALTY, solo_shortfall, with_least_gold
from boardgames.settlers.ai.expected_score import SURE_SHARE, can_be_razed, is_threatened
from boardgames.settlers.ai.master import imitations  # noqa: F401 (importing it registers them)
from boardgames.settlers.ai.master.appraisal import Appraisal, ValuedCard
from boardgames.settlers.ai.master.effects import Effects, Ways
from boardgames.settlers.ai.master.outlook import NextRound, greedy_points
from boardgames.settlers.ai.master.payments import LESS, pay
from boardgames.settlers.ai.master.position import (
    GOLD,
    SWORDS,
    USES_SHARE,
    WORKERS,
    Deal,
    Position,
    position_of,
)
from boardgames.settlers.goods import COMMON_CARD, FACTION_CARD, RESOURCES, SWORD, WORKER, Good
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import ROUNDS

HOUSES_TRIED = 2
"""How many of the least valuable locations are tried as a house, if there is no foundation."""
LONGEST_ANSWER = 3
"""The most decisions that a half-made action is followed for by the real rules."""
WORTH_A_SHIELD = 0.3
"""The shield is kept back unless razing a location would cost its owner so many points."""
EARLY_DRAW, EARLY_ATTACK, EARLY_LOSS = 0.4, 0.2, 0.1
"""The bonus for beginning with a draw or an attack, and the penalty for using up a card first."""
EXPOSED_SHARE = 0.1
"""The share of what could be razed that counts for using a location soon, and building it late."""

_PAIR = (WORKER,) * WORKERS_PER_EXCHANGE
_EXCHANGES = {good: m.Exchange(good) for good in (*RESOURCES, COMMON_CARD, FACTION_CARD)}


class Actions:
    """What the seat to move can do for the rest of the round, while its opponents stand still."""

    def __init__(self, state: SettlersState, seat: int) -> None:
        table = state.table
        self._state, self._seat, self._set_up = state, seat, table.set_up
        bonus = SOLO_PENALTY * (table.set_up.is_solo and solo_shortfall(table) > 0)
        self._appraisal = Appraisal(situation_of(state, seat), _sword_income(state, seat), bonus)
        self.start = position_of(state, self._appraisal)
        self._effects = Effects(state, self.start)
        self._deal_price = deal_price(table)
        self._open = open_productions(table, seat)
        self._is_threatened = is_threatened(table, seat)

    @cached_property
    def next_round(self) -> NextRound | None:
        return NextRound(self._state, self._appraisal) if self._state.round < ROUNDS else None

    def prospect(self, position: Position) -> float:
        """Return the value of a position with what the greedy plan can still make of the round."""
        effects = self._effects
        more = effects.draws.exchanges[position.draws]
        if position.stock[SWORDS] >= LOCATION_PRICE and not self._set_up.is_peaceful:
            targets = sum([x.card not in position.used_targets for x in effects.opponents.razable])
            if targets:
                more = [*more, self._appraisal.catalogue[()].raze[targets]]
        return position.if_passed() + SURE_SHARE * greedy_points(position, more)

    def urgency(self, opening: Position) -> float:
        """Return the points for making an action first, which a plan's end does not show."""
        move, start = opening.main_move(), self.start
        bonus = EARLY_DRAW * bool(opening.draws) + EARLY_ATTACK * bool(opening.used_targets)
        spends_card = len(opening.hand) < len(start.hand) and type(move) is not m.Build
        if spends_card or type(move) is m.HoardGood:
            bonus -= EARLY_LOSS
        if self._is_threatened and isinstance(move, m.Build | m.Activate | m.PutSamurai):
            card = self._appraisal.card[move.card]
            if card.card.raze:
                at_stake = card.built - self._appraisal.house + card.use * card.uses
                bonus += EXPOSED_SHARE * (-at_stake if type(move) is m.Build else card.use)
        return bonus

    def legal(self, position: Position) -> Ways:
        """Return those actions from the start whose first move the real rules allow."""
        moves = set(self._state.legal_moves())
        return [way for way in self.after(position) if way.moves[0] in moves]

    def after(self, position: Position) -> Ways:
        """Return the position after each action. Its `moves` are those of that action."""
        position = position.copy()
        position.moves = ()
        effects, ways = self._effects, self._hand_cards(position)
        for card in dict.fromkeys(position.ready):
            if card.card.activations:
                for way in effects.pay_for(position, card, m.activate(card.key, 1)):
                    way.use(card)
                    ways += effects.resolve(way, card.card.design.effect, card)
        ways += effects.razings(position, m.raze, locations=not self._set_up.is_peaceful)
        if position.stock[WORKERS]:
            ways += self._with_workers(position)
        for feature in position.features:
            if standing := feature.card.design.standing:
                ways += _piled_up(position, feature, standing)
        return ways

    def _hand_cards(self, position: Position) -> Ways:
        effects, houses = self._effects, None
        ways: Ways = []
        for card in position.hand:
            printed = card.card
            for paid in pay(position, printed.price, m.build(card.key)):
                paid.take_from_hand(card)
                if not printed.houses:
                    ways += effects.build(paid, card)
                    continue
                houses = houses or _cheapest_first(position)
                for way in _given_up(paid, printed.houses, houses):
                    ways += effects.build(way, card)
            if printed.deal:
                for way in pay(position, self._deal_price, m.make_deal(card.key)):
                    way.take_from_hand(card)
                    ways += effects.make_deal(way, Deal(card.key, printed.deal, card))
        return ways

    def _with_workers(self, position: Position) -> Iterator[Position]:
        effects = self._effects
        for good in self._worth_exchanging_for(position):
            for way in pay(position, _PAIR, _EXCHANGES[good]):
                yield from effects.receive(way, (good,))
        if self._set_up.boards[self._seat].japanese_rules and (post := effects.best_post(position)):
            way = position.after(m.put_samurai(post.key))
            way.gain(LESS[WORKER])
            way.guard(post)
            yield way
        for seat, card, _at in effects.targets(position) if self._open else ():
            if position.used_targets.count(card.key) < self._open.get(card.key, 0):
                way = position.after(m.SendWorker(card.key))
                way.gain(LESS[WORKER])
                way.used_targets += (card.key,)
                way.points -= effects.opponents.taking(seat, WORKER)
                yield from effects.resolve(way, card.card.design.effect, card)

    def _worth_exchanging_for(self, position: Position) -> list[Good]:
        """A resource that is not to be stored is fetched by the payment that needs it."""
        stored = self._appraisal.stored[position.features] or (0, 0, 0)
        cards = [COMMON_CARD, FACTION_CARD] if position.deck else [COMMON_CARD]
        return cards + [good for good, worth in zip(RESOURCES, stored, strict=False) if worth]

    def answers(self) -> Ways:
        """Return the best position after each answer to a question, by the real rules."""
        state, seat = self._state, self._seat
        seen = {*state.hands[seat], *state.looking_at[seat], *state.table.offer}
        return [self._answered(state, move, seen, ()) for move in sensible_answers(state)]

    def _answered(
        self, state: SettlersState, move: Move, seen: set[str], moves: tuple[Move, ...]
    ) -> Position:
        state, seat, moves = state.copy(), self._seat, (*moves, move)
        table, phase, round_, reveals = state.table, state.table.phase, state.round, False
        for event in state.unfold(move):
            reveals |= event.reveals(seat)
            if event.ends_turn or table.round != round_:
                break
        if table.mid_action and table.turn == seat and not reveals and len(moves) < LONGEST_ANSWER:
            ways = [self._answered(state, x, seen, moves) for x in sensible_answers(state)]
            return max(ways, key=Position.at_a_glance)
        position = position_of(state, self._appraisal, seen)
        position.moves = moves
        for cards in (*[(key,) for key in state.hands[seat]], state.looking_at[seat]):
            if cards and seen.isdisjoint(cards):
                deck = COMMON_CARD if self._set_up.cards[cards[0]].is_common else FACTION_CARD
                position.points += self._effects.draws.worth[deck, len(cards), position.draws]
                position.draws += 1
        if phase is Phase.ACTIONS and not self._set_up.is_solo:
            position.points -= self._effects.opponents.scores.opposition(state)
        return position

    def end_of_turn(self) -> Move:
        """Return the shield for the location that would be missed most, or end the turn."""
        state, seat = self._state, self._seat
        if not (state.table.empires[seat].has_shield and is_threatened(state.table, seat)):
            return m.END_TURN
        start, moves = self.start, state.legal_moves()
        left: dict[Move, float] = {m.END_TURN: start.at_a_glance() - WORTH_A_SHIELD}
        for card in start.built:
            move = m.put_shield(card.key)
            if card.card.raze and move in moves and card not in start.guarded + start.fixed:
                self._effects.lose_by_razing(razed := start.copy(), card)
                left[move] = razed.at_a_glance()
        return min(left, key=left.__getitem__)


def _sword_income(state: SettlersState, seat: int) -> float:
    """Return how many swords that could raze the seat's locations its opponents produce."""
    if not can_be_razed(state.table):
        return 0
    others = [situation_of(state, other) for other in state.table.clockwise(seat)[1:]]
    return sum([usual_values(other).income.get(SWORD, 0) for other in others])


def _cheapest_first(position: Position) -> list[ValuedCard]:
    """Return the locations that could be given up, the one that is missed least first."""
    cards, ready = [x for x in position.built if x not in position.fixed], position.ready
    return sorted(cards, key=lambda x: position.loss_of(x) + USES_SHARE * x.use * ready.count(x))


def _given_up(position: Position, count: int, houses: list[ValuedCard]) -> Iterator[Position]:
    """Yield the ways to pay houses. Only for the last of them is more than one location tried."""
    while count and position.foundations:
        position.moves += (m.pick_card(position.foundations[0]),)
        position.give_up_foundation()
        count -= 1
    if not count:
        yield position
        return
    for last in houses[count - 1 : count - 1 + HOUSES_TRIED]:
        way = position.copy()
        for card in (*houses[: count - 1], last):
            way.moves += (m.pick_card(card.key),)
            way.remove_location(card)
        yield way


def _piled_up(
    position: Position, feature: ValuedCard, standing: p.AnyStanding
) -> Iterator[Position]:
    if feature in position.fixed:
        return
    if type(standing) is p.Tuck:
        for card in position.hand:
            way = position.after(m.tuck_card(card.key, feature.key))
            way.take_from_hand(card)
            way.points += standing.vp
            way.pile_up(feature, 1)
            yield way
    elif (
        type(standing) is p.Hoard
        and (position.piles or {}).get(feature, 0) < max(standing.steps)[0]
    ):
        for good in dict.fromkeys(standing.goods):
            for way in pay(position, (good,), m.hoard_good(good, feature.key)):
                if way.stock[GOLD] == position.stock[GOLD]:  # Gold cannot be hoarded.
                    way.pile_up(feature, 1)
                    yield way


def sensible_answers(state: SettlersState) -> list[Move]:
    """Return the legal moves, except for payments that take more gold than they must."""
    moves = state.legal_moves()
    return with_least_gold(moves) if type(state.table.agenda[-1].part) is s.Pay else moves


def carry_out(state: SettlersState, planned: Iterable[Move]) -> list[Move]:
    """Make an action's moves in a state, until something comes to light or is left open."""
    table, seat = state.table, state.to_move
    first, *wishes = planned  # The rules skip a choice with one option, so not every wish is made.
    made = [first]
    while not any(event.ends_turn or event.reveals(seat) for event in state.apply(made[-1])):
        if table.mid_action and table.turn == seat:
            legal = sensible_answers(state)
            wished = next((move for move in wishes if move in legal), None)
            if wished is None and len(legal) > 1:
                break
            if wished is not None:
                del wishes[: wishes.index(wished) + 1]
            made.append(wished or legal[0])
        elif table.exchanging and not table.agenda and wishes and type(wishes[0]) is m.Exchange:
            if wishes[0] not in state.legal_moves():
                break
            made.append(wishes.pop(0))
        else:
            break
    return made
