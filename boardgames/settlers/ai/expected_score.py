"""The final score that a seat can expect, counting what its goods can still buy this round.

That is estimated by a quick and greedy plan over `CandidateAction`s, which are much cheaper than
real moves.
"""

from collections import defaultdict
from collections.abc import Hashable
from operator import add, mul
from typing import NamedTuple

from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers.abilities import EFFECTS, has_targets
from boardgames.settlers.abilities.locations import LOCATION_PRICE
from boardgames.settlers.abilities.open_production import open_productions
from boardgames.settlers.abilities.sets import colours_built, fewest_for_next_set
from boardgames.settlers.abilities.standing import goods_stored_by
from boardgames.settlers.abilities.supply import can_gain
from boardgames.settlers.agenda import AUTOMATIC
from boardgames.settlers.ai.card_values import (
    IN_RESOURCES,
    CardValues,
    MethodCache,
    location_worth,
    worth_besides_locations,
)
from boardgames.settlers.ai.catalogue import ActionCatalogue, catalogue_for, split_gains
from boardgames.settlers.ai.greedy_plan import (
    BY_PRIORITY,
    CandidateAction,
    Stock,
    plan_points,
    resources_used,
)
from boardgames.settlers.ai.hoards import hoard_goal
from boardgames.settlers.goods import (
    COMMON_CARD,
    DECK_GOODS,
    FACTION_CARD,
    HELD,
    HOUSE,
    RESOURCES,
    SWORD,
    Amounts,
    Good,
    count_goods,
    sum_amounts,
)
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Phase, Task
from boardgames.settlers.table import BARE, Empire, Location, Table

# These rules of thumb were set by trial in self-play. Each is in points unless it is a share.
STORED_SHARE = 0.8
"""The share of its worth in the next round that a stored good has now."""
LEFT_OVER = 0.002
"""The worth of a resource that nothing is planned for. It may yet be needed, and it breaks ties."""
SURE_SHARE = 0.8
"""The share that counts of a gain that is still to be made. It is below 1, so the gain is made."""
ACTION_EFFORT = 0.01
"""An action costs this, so that passing beats one that gains nothing."""
CARDS_FOR_SETS = 6
"""How many hand cards of its colours are tried for a set, beginning with the best to build."""
SHIELDED_SHARE = 0.05
"""The share of a location's worth that protection saves, for each sword that could raze it now."""
GUARDED_SHARE = 0.015
"""The share that a samurai saves in each later round, for each sword that the opponents produce."""
MOST_SWORDS = 6
"""Further swords find other targets, and add nothing to either share."""


_NO_LOCATIONS: tuple[dict[str, Location], int] = ({}, 0)


class AvailableActions:
    """Lists a seat's candidate actions in positions after `start`, given the cards `seen`."""

    def __init__(self, start: SettlersState, seat: int, values: CardValues, seen: set[str]) -> None:
        self._start, self._seat, self._values, self._seen = start, seat, values, seen
        set_up = start.table.set_up
        self._cards, self._usable = set_up.cards, set_up.card_set.usable
        self._hoards = set_up.card_set.hoards
        self._has_sets = "set" in set_up.card_set.triggered_by
        self._has_open_productions = bool(set_up.card_set.open_productions)
        self._has_targets = MethodCache(self._finds_targets)
        decks = [deck for deck in DECK_GOODS if can_gain(start, seat, deck)] if values.later else []
        self._deck = max(decks, key=values.now.__getitem__, default=None)
        self._may_raze = not set_up.is_peaceful
        self._razable: dict[int, tuple[dict[str, Location], int]] = {}
        """For each seat, the locations that were last looked at, and how many could be razed."""

    def actions(self, state: SettlersState, catalogue: ActionCatalogue) -> list[CandidateAction]:
        """Razing a hand card is left out, because the search finds it when its goods are wanted."""
        cards, seen, from_hand = self._cards, self._seen, catalogue.from_hand
        empire, hand = state.table.empires[self._seat], state.hands[self._seat]
        actions: list[CandidateAction] = []
        for key in hand:
            if key in seen:
                actions += from_hand[key]
                if key in self._hoards:
                    actions += self._new_hoard(key, empire, catalogue)
            else:
                actions.append(catalogue.unseen[cards[key].is_common])
        for key in filter(self._usable.__contains__, empire.locations):
            card, at = cards[key], empire.locations[key]
            if card.activations:
                uses = 0 if at.blocked else card.activations - at.used
                if card.price_may_hinder and (discard := card.design.discard):
                    uses = min(uses, len(hand if discard == "card" else empire.deals))
                if uses and (card.only_gains or self._has_targets[key]):
                    actions += catalogue.use[key, uses]
            elif type(hoard := card.design.standing) is p.Hoard and at.lender is None:
                step = hoard_goal(card.design, at, empire.supply, self._values.later_pieces[key])
                if step.missing:
                    actions.append(catalogue.hoard[hoard.goods, step])
        if self._has_open_productions:
            for key, workers in open_productions(state.table, self._seat).items():
                if self._has_targets[key]:
                    actions.append(catalogue.send_worker[key, workers])
        if self._has_sets:
            shares = self._shares_of_sets(state, catalogue)
            actions += [catalogue.for_set[share] for share in shares.items()]
        if self._deck:
            actions.append(catalogue.draw[self._deck])
        if self._may_raze and empire.supply[SWORD] and (n := self._to_raze(state.table)):
            actions.append(catalogue.raze[n])
        return actions

    def _new_hoard(
        self, key: str, empire: Empire, catalogue: ActionCatalogue
    ) -> list[CandidateAction]:
        """Return building a hoard in order to fill it, if one of its steps is in reach."""
        step = hoard_goal(
            self._cards[key].design, BARE, empire.supply, self._values.later_pieces[key]
        )
        return [catalogue.new_hoard[key, step]] if step.missing else []

    def _shares_of_sets(self, state: SettlersState, catalogue: ActionCatalogue) -> dict[str, float]:
        """Share the reward for each feature's next set among the hand cards that would make it."""
        cards, locations = self._cards, state.table.empires[self._seat].locations
        shares: dict[str, float] = defaultdict(float)
        for feature in locations:
            when = cards[feature].design.when
            if not (when and when.colours) or locations[feature].used == when.limit:
                continue
            fitting = [
                card
                for card in state.hands[self._seat]
                if card in self._seen and not {*when.colours}.isdisjoint(cards[card].design.colours)
            ]
            fitting.sort(key=lambda card: -catalogue.for_set[card, 0].priority)
            spare = [cards[card].design.colours for card in fitting[:CARDS_FOR_SETS]]
            needed = fewest_for_next_set(
                when.colours, colours_built(state.table, self._seat), spare
            )
            for place in needed:
                shares[fitting[place]] += self._values.profit_of_use[feature] / len(needed)
        return shares

    def _to_raze(self, table: Table) -> int:
        count = 0
        for opponent, empire in enumerate(table.empires):
            if opponent != self._seat and not empire.passed:
                locations, razable = self._razable.get(opponent, _NO_LOCATIONS)
                if empire.locations != locations:
                    locations = empire.locations.copy()
                    razable = sum(
                        [not at.is_protected for c, at in locations.items() if self._cards[c].raze]
                    )
                    self._razable[opponent] = locations, razable
                count += razable
        return count

    def _finds_targets(self, card: str) -> bool:
        task, designs = Task(self._seat, None, card), self._cards[card].alternatives
        return any(has_targets(self._start, task, design.effect) for design in designs)


def pending_gains(table: Table, seat: int, values: CardValues) -> Amounts:
    """Return what the tasks on the agenda are about to give the seat.

    Without this, a move that leaves more to decide would look worse than one that does not.
    """
    if table.phase is Phase.CARDS:
        return values.income
    amounts: list[Amounts] = []
    for task in table.agenda:
        if task.seat != seat:
            continue
        part = task.part
        if type(part) in EFFECTS and type(part) in AUTOMATIC:
            amounts.append(values.gains((part,)))
        elif type(part) is s.GainOne:
            amounts.append({max(part.options, key=values.now.__getitem__): 1})
        elif type(part) is s.Receive:
            amounts.append(count_goods(part.goods))
        elif type(part) is s.PayUpkeep:
            amounts.append(count_goods(values.upkeep, -1))
        elif type(part) is s.Trade:
            amounts.append(count_goods(part.goods + (Good.VP,) * part.points))
        elif type(part) is s.Resolve and task.source:
            design = table.set_up.cards[task.source].design
            amounts.append(values.gains(design.bonus if part.what == "bonus" else design.effect))
    return sum_amounts(amounts)


_LEFT_OVER = [LEFT_OVER * IN_RESOURCES[good] for good in HELD]
_ATTACK = Phase.ATTACK


class Prospects(NamedTuple):
    """What a seat has and could do between two actions. The lists are sorted for the plan."""

    catalogue: ActionCatalogue
    stock: Stock
    actions: list[CandidateAction]
    houses: list[float]
    stored: tuple[float, ...] | None

    def lacking(self) -> list[Good]:
        """Return the resources of which one more could be spent or stored."""
        used, stored = resources_used(self.actions), self.stored
        return [
            good
            for place, good in enumerate(RESOURCES)
            if used[place] > self.stock[place] or (stored and stored[place])
        ]


class ExpectedScore:
    """Values positions that follow from `start`. A card drawn since counts as an average one."""

    def __init__(
        self, start: SettlersState, seat: int, values: CardValues, sword_income: float = 0
    ) -> None:
        """`sword_income` is how many swords all opponents together get in a round."""
        table = start.table
        self._seat, self._cards = seat, table.set_up.cards
        self.values = values
        self.seen = {*start.hands[seat], *start.looking_at[seat], *table.offer}
        self._available = AvailableActions(start, seat, self.values, self.seen)
        self._features = table.set_up.card_set.features
        self._with_features = MethodCache(self._catalogue_and_store)
        self._in_hand = MethodCache(self.in_hand)
        self._plans: dict[Hashable, float] = {}
        """The points of the plans so far. Many lines of play leave the same goods and actions."""
        self._risk = SHIELDED_SHARE * min(swords_against(table, seat), MOST_SWORDS)
        later_swords = min(sword_income, MOST_SWORDS) * len(values.later) * can_be_razed(table)
        self._later_risk = GUARDED_SHARE * later_swords

    def points(self, state: SettlersState) -> float:
        table, values = state.table, self.values
        empire = table.empires[self._seat]
        houses = [*map(values.location.__getitem__, empire.locations)]
        points = worth_besides_locations(table, self._seat, values) + sum(houses)
        points += sum(map(self._in_hand.__getitem__, state.hands[self._seat]))
        for card, at in empire.locations.items():
            if at is BARE:
                continue
            if at.shield or at.samurai:
                points += self.protection(empire, card, samurai=at.samurai)
            if at.lender is not None:
                points -= values.location[card]
                houses.remove(values.location[card])
            elif at.lasting:
                houses.remove(values.location[card])
            elif at.hoard or at.tucked:
                # Like the location, this is at risk, but here that decides when to add to it.
                hoard = location_worth(empire, card, at, values) - values.location[card]
                points += hoard * (1 - self._risk_to(card, later=True))
        return points + self._from_goods(state, houses) - ACTION_EFFORT * empire.actions

    def in_hand(self, card: str) -> float:
        if card in self.seen:
            return self.values.held[card]
        return self.values.now[COMMON_CARD if self._cards[card].is_common else FACTION_CARD]

    def protection(self, empire: Empire, card: str, *, samurai: bool) -> float:
        """Return what a shield or a samurai adds to a location, with all that lies on it."""
        at_stake = location_worth(empire, card, empire.locations[card], self.values)
        extra = self.values.one_more("samurai") if samurai else 0
        return self._risk_to(card, later=samurai) * at_stake + extra

    def gain_from_samurai(self, empire: Empire, card: str) -> float:
        shield = self.protection(empire, card, samurai=False) * empire.locations[card].shield
        return self.protection(empire, card, samurai=True) - shield

    def _risk_to(self, card: str, *, later: bool) -> float:
        return self._risk + self._later_risk * later if self._cards[card].raze else 0

    def prospects(self, state: SettlersState) -> Prospects:
        empire, values = state.table.empires[self._seat], self.values
        catalogue, stored = self._with_features[self._features_of(empire)]
        houses = [values.now[HOUSE]] * len(empire.foundations)
        houses += map(values.location.__getitem__, empire.owned())
        return Prospects(
            catalogue,
            tuple(empire.supply.values()),
            sorted(self._available.actions(state, catalogue), key=BY_PRIORITY),
            sorted(houses),
            stored,
        )

    def _from_goods(self, state: SettlersState, houses: list[float]) -> float:
        """Return what the seat's goods can still buy this round, or are worth if stored.

        `houses` holds the worth of each location that could be given up, and is used up.
        """
        table, values = state.table, self.values
        empire = table.empires[self._seat]
        catalogue, stored = self._with_features[self._features_of(empire)]
        points, stock = 0.0, tuple(empire.supply.values())
        if table.agenda:
            points, due = split_gains(pending_gains(table, self._seat, values), values.now)
            stock = tuple(map(add, stock, due)) if due else stock
        points += sum(map(mul, stock, stored or _LEFT_OVER))
        if empire.passed or table.phase is _ATTACK:
            return points
        if empire.foundations:
            houses += [values.now[HOUSE]] * len(empire.foundations)
        actions = self._available.actions(state, catalogue)
        actions.sort(key=BY_PRIORITY)
        houses.sort()
        task = (stock, stored, *actions, *houses)
        if (planned := self._plans.get(task)) is None:
            planned = self._plans[task] = plan_points(stock, actions, houses, stored)
        return points + SURE_SHARE * planned

    def _features_of(self, empire: Empire) -> tuple[str, ...]:
        return tuple(filter(self._features.__contains__, empire.locations))

    def _catalogue_and_store(
        self, features: tuple[str, ...]
    ) -> tuple[ActionCatalogue, tuple[float, ...] | None]:
        return catalogue_for(self.values, features), self._worth_if_stored(features)

    def _worth_if_stored(self, features: tuple[str, ...]) -> tuple[float, ...] | None:
        """Return the worth of each good if it is left over, or None if nothing can be stored."""
        kept, later = goods_stored_by(self.values.set_up, self._seat, features), self.values.later
        if not (kept and later):
            return None
        return tuple([STORED_SHARE * later[0][good] * (good in kept) for good in HELD])


def can_be_razed(table: Table) -> bool:
    """Return whether swords alone can raze a player's location, so that protection helps."""
    return not (table.set_up.is_solo or table.set_up.is_peaceful)


def swords_against(table: Table, seat: int) -> int:
    """Return the swords of the opponents who have not passed and have enough to raze a location."""
    swords = [table.empires[opponent].supply[SWORD] for opponent in table.targets(seat)]
    return sum([count for count in swords if count >= LOCATION_PRICE]) * can_be_razed(table)


def is_threatened(table: Table, seat: int) -> bool:
    return swords_against(table, seat) > 0
