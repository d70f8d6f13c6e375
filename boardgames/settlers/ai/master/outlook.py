"""What a position can still make of its round, and of the next one, by the greedy plan."""

from collections import Counter
from collections.abc import Iterable
from statistics import fmean

from boardgames.settlers import parts as p
from boardgames.settlers.abilities import expected_gains
from boardgames.settlers.ai.card_values import MethodCache
from boardgames.settlers.ai.catalogue import split_gains
from boardgames.settlers.ai.greedy_plan import BY_PRIORITY, CandidateAction, plan_points
from boardgames.settlers.ai.hoards import hoard_goal
from boardgames.settlers.ai.master.appraisal import Appraisal, with_pile
from boardgames.settlers.ai.master.position import WORKERS, Position
from boardgames.settlers.cards import COMMON
from boardgames.settlers.conditions import LASTING
from boardgames.settlers.goods import COMMON_CARD, FACTION_CARD, HELD, Amounts, Good, sum_amounts
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE
from boardgames.settlers.state import SettlersState

SAMPLED = 10
"""How many cards of a deck are tried, to tell what drawing from it is worth."""
FADING = 0.75
"""The share that each further draw keeps of what a new card can do in this round."""
COMMON_HELD_SHARE = 0.5
"""The weight of the model's worth of a common card in the hand, against the rule of thumb."""
NEXT_HANDS = 3
"""How many guesses are made at the cards that the next round brings."""
NEXT_CARDS = (FACTION_CARD, FACTION_CARD, COMMON_CARD, COMMON_CARD)
NEXT_TARGETS = 2
"""The cards of each such guess, and the locations that there will be to raze."""


def greedy_points(position: Position, more: Iterable[CandidateAction] = ()) -> float:
    """Return what the greedy plan adds to a position, with `more` actions to choose from."""
    actions, houses = _candidates(position)
    actions += more
    actions.sort(key=BY_PRIORITY)
    return plan_points(
        position.stock, actions, houses, position.appraisal.stored[position.features]
    )


def _candidates(position: Position) -> tuple[list[CandidateAction], list[float]]:
    """Return the actions with the seat's own cards, and the sorted worth of each house."""
    appraisal, ready = position.appraisal, position.ready
    catalogue = appraisal.catalogue[position.features]
    actions: list[CandidateAction] = []
    for card in position.hand:
        actions += catalogue.from_hand[card.key]
    for card in dict.fromkeys(ready):
        if card.card.activations:
            uses = ready.count(card)
            if discard := card.card.design.discard:
                uses = min(uses, len(position.hand if discard == "card" else position.deals))
            actions += catalogue.use[card.key, uses] if uses else ()
    for card in position.features:
        if type(hoard := card.card.design.standing) is p.Hoard:
            at = with_pile(card, (position.piles or {}).get(card, 0))
            supply = dict(zip(HELD, position.stock, strict=True))
            goal = hoard_goal(card.card.design, at, supply, appraisal.values.later_pieces[card.key])
            actions += [catalogue.hoard[hoard.goods, goal]] * bool(goal.missing)
    houses = [card.built for card in position.built if card not in position.fixed]
    houses += [appraisal.house] * len(position.foundations)
    houses.sort()
    return actions, houses


def _sample(state: SettlersState, seat: int, good: Good, size: int) -> list[str]:
    """Return cards from all parts of a deck's list, whatever order they lie in."""
    set_up = state.table.set_up
    name = COMMON if good is COMMON_CARD else set_up.factions[seat]
    left = set(state.decks[name] or (state.table.discards[name] if name == COMMON else ()))
    cards = [key for key in set_up.decks[name] if key in left]
    size = min(size, len(cards))
    return [cards[(2 * n + 1) * len(cards) // (2 * size)] for n in range(size)]


class Draws:
    """Tells what an unknown card is worth, by trying cards of its deck in the seat's hand."""

    def __init__(self, state: SettlersState, start: Position) -> None:
        self._state, self._start = state, start
        self._tried = MethodCache(self._try)
        self.worth = MethodCache(self._worth)
        """The worth of a card by its deck, the cards that it is picked from, and earlier draws."""
        self.exchanges = MethodCache(self._exchanges)
        """The draws that workers can buy, for the greedy plan, by the number of earlier draws."""

    def _worth(self, draw: tuple[Good, int, int]) -> float:
        """Return the mean worth of the best of so many cards."""
        deck, seen, earlier = draw
        gains = sorted([later + now * FADING**earlier for later, now in self._tried[deck]])
        count = len(gains)
        chances = [((n + 1) / count) ** seen - (n / count) ** seen for n in range(count)]
        return sum([gain * chance for gain, chance in zip(gains, chances, strict=True)])

    def _exchanges(self, earlier: int) -> list[CandidateAction]:
        catalogue, actions = self._start.appraisal.catalogue[()], []
        for draws in range(
            earlier, earlier + self._start.stock[WORKERS] // WORKERS_PER_EXCHANGE + 2
        ):
            decks = (COMMON_CARD, FACTION_CARD)[: 1 + (draws < self._start.deck)]
            points = max([self.worth[deck, 1, draws] for deck in decks])
            priority = points / (WORKERS_PER_EXCHANGE * self._start.appraisal.prices[WORKERS])
            actions.append(CandidateAction(priority, points, catalogue.draw[COMMON_CARD].cost))
        return actions

    def _try(self, deck: Good) -> list[tuple[float, float]]:
        """Return what each card of a sample is worth for later, and what it adds to this round."""
        start = self._start.copy()
        appraisal, values = start.appraisal, start.appraisal.values
        *goods, workers, swords = start.stock
        start.stock = *goods, max(workers - WORKERS_PER_EXCHANGE, 0), swords
        catalogue = appraisal.catalogue[start.features]
        usual = [catalogue.draw[FACTION_CARD if start.deck else COMMON_CARD]] * bool(values.later)
        before, tried = greedy_points(start, usual), []
        for key in _sample(self._state, appraisal.situation.seat, deck, SAMPLED):
            held = values.held[key]
            gain = max(greedy_points(start, usual + catalogue.from_hand[key]) - before, 0)
            if deck is COMMON_CARD:
                later = values.now[deck] + COMMON_HELD_SHARE * (held - values.now[deck])
                tried.append((later, gain))
                continue
            # A free deal takes no goods, so its gain does not fade.
            good = appraisal.set_up.cards[key].deal
            dealt = values.deal[good] - held if good and not appraisal.set_up.full_rules else 0
            dealt = min(max(dealt, 0), gain)
            tried.append((held + dealt - values.thinning, gain - dealt))
        return tried


class NextRound:
    """A second opinion on the end of a plan: what the empire can do with its next production."""

    def __init__(self, state: SettlersState, appraisal: Appraisal) -> None:
        situation = appraisal.situation
        following = situation._replace(round=situation.round + 1)
        self._now, self._next = appraisal, Appraisal(following, solo_bonus=appraisal.solo_bonus)
        self._board = appraisal.set_up.boards[situation.seat].produces
        decks = {
            deck: _sample(state, situation.seat, deck, NEXT_HANDS * NEXT_CARDS.count(deck))
            for deck in NEXT_CARDS
        }
        self._hands = [
            [key for cards in decks.values() for key in cards[n::NEXT_HANDS]]
            for n in range(NEXT_HANDS)
        ]

    def change(self, end: Position) -> float:
        """Return how much more the position is worth by this opinion than by `if_passed`."""
        position, values = self._carried_over(end), self._next.values
        points, goods = split_gains(self._income(position, len(end.guarded)), values.now)
        if goods:
            position.gain(goods)
        catalogue = self._next.catalogue[position.features]
        actions, houses = _candidates(position)
        actions.append(catalogue.unseen[False])
        if values.later:
            actions.append(
                catalogue.draw[
                    FACTION_CARD if end.deck > NEXT_CARDS.count(FACTION_CARD) else COMMON_CARD
                ]
            )
        if not self._next.set_up.is_peaceful:
            actions.append(catalogue.raze[NEXT_TARGETS])
        stored, planned = self._next.stored[position.features], []
        for hand in self._hands:
            more = actions + [action for key in hand for action in catalogue.from_hand[key]]
            planned.append(
                plan_points(position.stock, sorted(more, key=BY_PRIORITY), houses[:], stored)
            )
        return position.if_passed() + points + fmean(planned) - end.if_passed()

    def _income(self, position: Position, samurai: int) -> Amounts:
        things = [thing for card in position.built for thing in card.card.counts_as]
        census, rates = Counter(things + ["samurai"] * samurai), self._next.values.now
        designs = [card.card.design for card in position.built if card.card.is_production]
        usual = Counter([*self._board, *[deal.good for deal in position.deals]])
        return sum_amounts([usual, *[expected_gains(x.effect, census, rates) for x in designs]])

    def _carried_over(self, end: Position) -> Position:
        """Return the position at the start of the next round, by that round's values."""
        valued, kept = self._next.card, self._now.stored[end.features] or (0,) * len(HELD)
        stock = tuple([count * bool(worth) for count, worth in zip(end.stock, kept, strict=True)])
        position = Position(self._next, end.points, stock, end.deck)
        for card in end.hand:
            position.add_to_hand(valued[card.key])
            position.points -= card.held
        for card in end.built:
            if card not in end.fixed or card.key.startswith(LASTING):
                position.add_location(valued[card.key])
                position.points -= card.built
                if end.piles and card in end.piles:
                    position.pile_up(valued[card.key], end.piles[card])
                    position.points -= self._now.pile[card, end.piles[card]]
        position.fixed = tuple([valued[card.key] for card in end.fixed])
        for deal in end.deals:
            position.add_deal(deal)
            position.points -= self._now.values.deal[deal.good]
        for key in end.foundations:
            position.add_foundation(key)
            position.points -= self._now.house
        return position
