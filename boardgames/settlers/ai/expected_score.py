"""The final score that a seat can expect, counting what its goods can still buy this round.

That is estimated by a quick and greedy plan over `CandidateAction`s, which are much cheaper than
real moves.
"""

from collections import defaultdict
from functools import lru_cache
from operator import add, mul

from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers.abilities import EFFECTS, expected_gains, has_targets
from boardgames.settlers.abilities.activation import is_fired_by_building
from boardgames.settlers.abilities.deals import PRICE_UNDER_FULL_RULES
from boardgames.settlers.abilities.locations import LOCATION_PRICE
from boardgames.settlers.abilities.open_production import open_productions
from boardgames.settlers.abilities.sets import colours_built, fewest_for_next_set
from boardgames.settlers.abilities.standing import goods_stored_by
from boardgames.settlers.abilities.supply import can_gain
from boardgames.settlers.agenda import AUTOMATIC
from boardgames.settlers.ai.card_values import (
    IN_RESOURCES,
    SOLO_CARD,
    CardValues,
    HoardGoal,
    MethodCache,
    hoard_goal,
    worth_of_table,
)
from boardgames.settlers.ai.greedy_plan import (
    BY_PRIORITY,
    CandidateAction,
    Stock,
    plan_points,
    resources_used,
)
from boardgames.settlers.cards import COMMON_LOCATION_VP, Card, Design, Kind
from boardgames.settlers.goods import (
    DECK_GOODS,
    HELD,
    RESOURCES,
    Amounts,
    Good,
    Goods,
    Rates,
    count_goods,
    price_counts,
    sum_amounts,
    worth,
)
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Phase, Task
from boardgames.settlers.table import MOST_ACTIONS, Empire, Table

# These rules of thumb were set by trial in self-play. Each is in points unless it is a share.
STORED_SHARE = 0.8
"""The share of its worth in the next round that a stored good has now."""
LEFT_OVER = 0.002
"""The worth of a resource that nothing is planned for. It may yet be needed, and it breaks ties."""
BUILT_AT_ONCE = 1.3
"""The extra worth of an unseen card if the player can spare the goods for an average one."""
AVERAGE_COST = 2
"""The number of resources that an average card costs."""
SURE_SHARE = 0.8
"""The share that counts of a gain that is still to be made. It is below 1, so the gain is made."""
ACTION_EFFORT = 0.01
"""An action costs this, so that passing beats one that gains nothing."""
RAZING = 2.0
"""What two swords gain if there is a location to raze."""
GIVEN_SHARE = 0.6
"""The share of its worth that a worker given to the only opponent counts against the seat."""
CARDS_FOR_SETS = 6
"""How many hand cards of its colours are tried for a set, beginning with the best to build."""
SHIELDED_SHARE = 0.1
"""The share of a location's worth that protection saves while an opponent can raze it."""
GUARDED_SHARE = 0.02
"""The share of a location's worth that a samurai saves in each later round."""


_PLACE = {good: place for place, good in enumerate(HELD)} | {Good.RESOURCE: HELD.index(Good.GOLD)}
"""Each good's index in a stock. A resource of the player's choice is as useful as gold."""
_FREE = 0.1
"""The cost that is assumed for a free action, so that it can be ranked."""
_LOWEST_PRIORITY = 0.1
"""A priority below that of any action that is worth its price."""


class ActionCatalogue:
    """The candidate actions of an empire with these `features`, whose triggers add to them."""

    def __init__(self, values: CardValues, features: tuple[str, ...]) -> None:
        self._values, self._cards = values, values.set_up.cards
        designs = [self._cards[card].design for card in features]
        self._free_triggers = [(d.when, d) for d in designs if d.when and not d.has_price]
        self.from_hand = MethodCache(self._from_hand)
        """Building each card, and making a deal with it."""
        self.use = MethodCache(self._use)
        """The ways to activate a location, by its card and the uses that it has left."""
        self.send_worker = MethodCache(self._send_worker)
        """Using an open production, by its card and the workers that it still takes."""
        self.for_set = MethodCache(self._for_set)
        """Building a card for a share of a set's reward, by the card and that share's points."""
        self.draw = MethodCache(self._draw)
        """Exchanging workers for cards, by the deck."""
        self.unseen = MethodCache(self._unseen)
        """Building a card that is yet to be drawn, by whether it is a common card."""
        self.raze = MethodCache(self._raze)
        """Razing, by the number of opponents' locations that could be razed."""
        self.hoard = MethodCache(self._hoard)
        """Hoarding, by the goods that the hoard takes and its goal."""

    def _from_hand(self, key: str) -> list[CandidateAction]:
        card = self._cards[key]
        actions = [self._build(card), *([self._deal(card, card.deal)] if card.deal else ())]
        return [action for action in actions if action.priority > 0]

    def _build(self, card: Card, extra_points: float = 0) -> CandidateAction:
        values, design = self._values, card.design
        effects = design.bonus + (design.effect if design.kind is Kind.PRODUCTION else ())
        own = [(design.when, design)] if design.when and not design.has_price else []
        for when, feature in self._free_triggers + own:
            if is_fired_by_building(when, card):
                effects += feature.effect
        gains = expected_gains(effects, values.census_with(card), values.now)
        location = values.location[card.key]
        uses = self.use[card.key, design.uses] if design.kind is Kind.ACTION else []
        use = max(uses, key=BY_PRIORITY, default=None)
        return self._action(
            card.price,
            gains,
            location - values.held[card.key] + extra_points,
            card=card.key,
            houses=card.houses,
            location=location,
            opens=use if use and use.priority > 1 and _needs_no_target(card) else None,
        )

    def _for_set(self, wanted: tuple[str, float]) -> CandidateAction:
        return self._build(self._cards[wanted[0]], wanted[1])

    def _deal(self, card: Card, good: Good) -> CandidateAction:
        values, full_rules = self._values, self._values.set_up.full_rules
        amounts = [count_goods((good,))] if full_rules else []
        amounts += [values.gains(d.effect) for when, d in self._free_triggers if when.on == "deal"]
        price = PRICE_UNDER_FULL_RULES if full_rules else ()
        points = values.deal[good] - values.held[card.key]
        action = self._action(price, sum_amounts(amounts), points, card=card.key)
        # A free deal would otherwise always come first, and leave no card to build.
        return action._replace(priority=min(action.priority, _LOWEST_PRIORITY))

    def _use(self, wanted: tuple[str, int]) -> list[CandidateAction]:
        key, times = wanted
        first, *others = actions = list(map(self._activation, self._cards[key].alternatives))
        if not others:
            return [first._replace(times=times)]
        return [action._replace(card=f"{key} {n}") for action in actions for n in range(times)]

    def _activation(self, design: Design) -> CandidateAction:
        discarded = self._values.now[Good.COMMON_CARD] if design.discard else 0
        return self._action(design.pay, self._gains_with_triggers(design), -discarded)

    def _send_worker(self, wanted: tuple[str, int]) -> CandidateAction:
        key, times = wanted
        opponents = self._values.set_up.players - 1
        given = GIVEN_SHARE * self._values.now[Good.WORKER] / opponents if opponents else 0
        gains = self._gains_with_triggers(self._cards[key].design)
        return self._action((Good.WORKER,), gains, -given, times=times)

    def _gains_with_triggers(self, design: Design) -> Amounts:
        values = self._values
        gains = values.gains(design.effect)
        points = gains.get(Good.VP, 0)
        fired = [
            d for when, d in self._free_triggers if when.on == "vp" and points >= when.at_least
        ]
        if fired:
            gains = sum_amounts([gains, *(values.gains(feature.effect) for feature in fired)])
        return gains

    def _draw(self, deck: Good) -> CandidateAction:
        price = (Good.WORKER,) * WORKERS_PER_EXCHANGE
        return self._action(price, {deck: 1}, 0, times=MOST_ACTIONS)

    def _raze(self, targets: int) -> CandidateAction:
        points = SOLO_CARD if self._values.set_up.is_solo else RAZING
        return self._action((Good.SWORD,) * LOCATION_PRICE, {}, points, times=targets)

    def _hoard(self, wanted: tuple[Goods, HoardGoal]) -> CandidateAction:
        goods, step = wanted
        price = goods if len(goods) == 1 else (Good.RESOURCE,)
        return self._action(price, {}, step.per_piece, times=step.missing)

    def _unseen(self, is_common: bool) -> CandidateAction:
        points = BUILT_AT_ONCE + SOLO_CARD * (self._values.set_up.is_solo and not is_common)
        return self._action((Good.RESOURCE,) * AVERAGE_COST, {}, points)

    def _action(
        self,
        price: Goods,
        gains: Amounts,
        points: float,
        *,
        times: int = 1,
        card: str | None = None,
        houses: int = 0,
        location: float | None = None,
        opens: CandidateAction | None = None,
    ) -> CandidateAction:
        """Return an action. The goods that it gains go into the stock, and the rest is points."""
        rates = self._values.now
        gain = points + worth(gains, rates) - houses * max(rates[Good.HOUSE], COMMON_LOCATION_VP)
        if opens:
            gain += opens.times * opens.points * (1 - 1 / opens.priority)
        priority = gain / (sum([rates[good] for good in price]) or _FREE)
        more, stock = split_gains(gains, rates)
        output = stock if any(stock) else None
        return CandidateAction(
            priority,
            points + more,
            price_counts(price),
            output,
            times,
            card,
            houses,
            location,
            opens,
        )


def split_gains(gains: Amounts, rates: Rates) -> tuple[float, Stock]:
    """Return the points for the gains that cannot be held, and a stock of those that can."""
    points, stock = 0.0, [0] * len(HELD)
    for good, count in gains.items():
        if good in _PLACE:
            stock[_PLACE[good]] += int(count)
        else:
            points += rates[good] * count
    return points, tuple(stock)


def _needs_no_target(card: Card) -> bool:
    parts = (part for design in card.alternatives for part in design.effect)
    return all(EFFECTS[type(part)].is_always_usable for part in parts)


catalogue_for = lru_cache(maxsize=64)(ActionCatalogue)


class AvailableActions:
    """Lists a seat's candidate actions in positions after `start`, given the cards `seen`."""

    def __init__(self, start: SettlersState, seat: int, values: CardValues, seen: set[str]) -> None:
        self._start, self._seat, self._values, self._seen = start, seat, values, seen
        self._cards = start.table.set_up.cards
        self._has_targets = MethodCache(self._finds_targets)
        decks = [deck for deck in DECK_GOODS if can_gain(start, seat, deck)]
        self._deck = max(decks, key=values.now.__getitem__, default=None)

    def actions(self, state: SettlersState, features: tuple[str, ...]) -> list[CandidateAction]:
        """Razing a hand card is left out, because the search finds it when its goods are wanted."""
        values, cards = self._values, self._cards
        empire, hand = state.table.empires[self._seat], state.hands[self._seat]
        catalogue = catalogue_for(values, features)
        actions: list[CandidateAction] = []
        for card in hand:
            if card in self._seen:
                actions += catalogue.from_hand[card]
            else:
                actions.append(catalogue.unseen[cards[card].is_common])
        for card, at in empire.locations.items():
            design = cards[card].design
            if design.kind is Kind.ACTION and not at.blocked:
                uses = design.uses - at.used
                if design.discard:
                    uses = min(uses, len(hand if design.discard == "card" else empire.deals))
                if uses and self._has_targets[card]:
                    actions += catalogue.use[card, uses]
            elif type(design.standing) is p.Hoard and at.lender is None:
                step = hoard_goal(design, at, empire.supply, len(values.later))
                if step.missing:
                    actions.append(catalogue.hoard[design.standing.goods, step])
        for card, workers in open_productions(state.table, self._seat).items():
            if self._has_targets[card]:
                actions.append(catalogue.send_worker[card, workers])
        if "set" in values.set_up.card_set.triggered_by:
            shares = self._shares_of_sets(state, features, catalogue)
            actions += [catalogue.for_set[share] for share in shares.items()]
        if self._deck and values.later:
            actions.append(catalogue.draw[self._deck])
        if empire.supply[Good.SWORD] and (n := self._to_raze(state.table)):
            actions.append(catalogue.raze[n])
        return actions

    def _shares_of_sets(
        self, state: SettlersState, features: tuple[str, ...], catalogue: ActionCatalogue
    ) -> dict[str, float]:
        """Share the reward for each feature's next set among the hand cards that would make it."""
        cards, locations = self._cards, state.table.empires[self._seat].locations
        shares: dict[str, float] = defaultdict(float)
        for feature in features:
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
                shares[fitting[place]] += self._values.profit_of_use(feature) / len(needed)
        return shares

    def _to_raze(self, table: Table) -> int:
        if table.set_up.is_peaceful:
            return 0
        return sum(
            not at.is_protected
            for opponent in table.targets(self._seat)
            for card, at in table.empires[opponent].locations.items()
            if self._cards[card].raze
        )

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
        elif type(part) is s.Trade:
            amounts.append(count_goods(part.goods + (Good.VP,) * part.points))
        elif type(part) is s.Resolve and task.source:
            design = table.set_up.cards[task.source].design
            amounts.append(values.gains(design.bonus if part.what == "bonus" else design.effect))
    return sum_amounts(amounts)


_LEFT_OVER = [LEFT_OVER * IN_RESOURCES[good] for good in HELD]


class ExpectedScore:
    """Values positions that follow from `start`. A card drawn since counts as an average one."""

    def __init__(self, start: SettlersState, seat: int, values: CardValues) -> None:
        table = start.table
        self._seat, self._cards = seat, table.set_up.cards
        self.values = values
        self.seen = {*start.hands[seat], *start.looking_at[seat], *table.offer}
        self._available = AvailableActions(start, seat, self.values, self.seen)
        self._stored = MethodCache(self._worth_if_stored)
        self._risk = SHIELDED_SHARE * is_threatened(table, seat)
        self._later_risk = GUARDED_SHARE * len(self.values.later) * can_be_razed(table)

    def points(self, state: SettlersState) -> float:
        empire = state.table.empires[self._seat]
        points = worth_of_table(state.table, self._seat, self.values) + self._from_goods(state)
        for card in state.hands[self._seat]:
            points += self.in_hand(card)
        for card, at in empire.locations.items():
            if at.shield or at.samurai:
                points += self.protection(card, samurai=at.samurai)
        return points - ACTION_EFFORT * empire.actions

    def in_hand(self, card: str) -> float:
        if card in self.seen:
            return self.values.held[card]
        is_common = self._cards[card].is_common
        return self.values.now[Good.COMMON_CARD if is_common else Good.FACTION_CARD]

    def protection(self, card: str, *, samurai: bool) -> float:
        risk = self._risk + self._later_risk * samurai if self._cards[card].raze else 0
        extra = self.values.one_more("samurai") if samurai else 0
        return risk * self.values.location[card] + extra

    def lacking(self, state: SettlersState) -> list[Good]:
        """Return the resources of which one more could be spent or stored."""
        empire = state.table.empires[self._seat]
        features = self._features(empire)
        used = resources_used(self._available.actions(state, features))
        stored = self._stored[features]
        return [
            good
            for place, good in enumerate(RESOURCES)
            if used[place] > empire.supply[good] or (stored and stored[place])
        ]

    def _from_goods(self, state: SettlersState) -> float:
        """Return what the seat's goods can still buy this round, or are worth if stored."""
        table, values = state.table, self.values
        empire = table.empires[self._seat]
        features = self._features(empire)
        points, stock, stored = 0.0, tuple(empire.supply.values()), self._stored[features]
        if table.agenda:
            points, due = split_gains(pending_gains(table, self._seat, values), values.now)
            stock = tuple(map(add, stock, due))
        points += sum(map(mul, stock, stored or _LEFT_OVER))
        if empire.passed or table.phase is Phase.ATTACK:
            return points
        houses = [values.now[Good.HOUSE]] * len(empire.foundations)
        houses += [values.location[card] for card in empire.owned()]
        actions = self._available.actions(state, features)
        return points + SURE_SHARE * plan_points(stock, actions, houses, stored)

    def _features(self, empire: Empire) -> tuple[str, ...]:
        cards = self._cards
        return tuple([c for c in empire.locations if cards[c].design.kind is Kind.FEATURE])

    def _worth_if_stored(self, features: tuple[str, ...]) -> list[float] | None:
        """Return the worth of each good if it is left over, or None if nothing can be stored."""
        kept, later = goods_stored_by(self.values.set_up, self._seat, features), self.values.later
        if not (kept and later):
            return None
        return [STORED_SHARE * later[0][good] * (good in kept) for good in HELD]


def can_be_razed(table: Table) -> bool:
    """Return whether swords alone can raze a player's location, so that protection helps."""
    return not (table.set_up.is_solo or table.set_up.is_peaceful)


def is_threatened(table: Table, seat: int) -> bool:
    """Return whether an opponent who has not passed has the swords to raze a location."""
    swords = [table.empires[opponent].supply[Good.SWORD] for opponent in table.targets(seat)]
    return can_be_razed(table) and max(swords, default=0) >= LOCATION_PRICE
