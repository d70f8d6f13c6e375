"""Which moves and which differences still matter to a seat that acts alone in the last round.

Much stops mattering then: protection, what is built but spent, and when workers are exchanged. How
much depends on the cards within the seat's reach, so everything here is worked out from those.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import product
from operator import ge

from boardgames.core.state import Move
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers.abilities.deals import deal_price
from boardgames.settlers.abilities.standing import is_full_hoard
from boardgames.settlers.cards import Card, Design, Kind
from boardgames.settlers.goods import (
    DECK_GOODS,
    GOLD,
    RESOURCES,
    WORKER,
    Good,
    Goods,
    price_counts,
)
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE
from boardgames.settlers.solo import RIVAL
from boardgames.settlers.state import SettlersState
from boardgames.settlers.table import DealKind, Empire, Location

Holdings = tuple[int, ...]
"""The goods of `HELD`, the score, and the drawn common and faction cards. More is better."""

_MERE_GAINS = (p.Gain, p.Choose)


def _parts(effects: Iterable[p.AnyEffect]) -> list[p.AnyEffect]:
    return p.every_part(tuple(effects))


def _only_gains(effects: p.Effects) -> bool:
    return all(type(part) in _MERE_GAINS for part in _parts(effects))


def _forces_spending(effects: p.Effects, *, is_chosen: bool) -> bool:
    """Return whether a part may take goods of a player who has not chosen it as an action."""
    for place, part in enumerate(effects):
        if type(part) is p.PricedOptions and is_chosen and not place:
            if any(_forces_spending(option.effect, is_chosen=True) for option in part.options):
                return True
        elif any(inner.costs_extra for inner in _parts([part])) and (place or not is_chosen):
            return True
    return False


def _is_tame(design: Design) -> bool:
    """Return whether having this card, and more goods beside it, can never be a burden."""
    when, is_action = design.when, design.kind is Kind.ACTION
    if when and (not _only_gains(design.effect) or (design.pay and when.on in ("vp", "set"))):
        return False
    if not is_action:
        return _only_gains(
            design.bonus + tuple(e for e in design.effect if e.do != "copy_production")
        )
    # A second part may be skipped for want of a target, which it would have had with more to hand.
    later = design.effect[1:]
    return _only_gains(design.bonus + later) and not _forces_spending(design.effect, is_chosen=True)


class Reach:
    """What the cards that a seat may still use can do, and so which positions are alike.

    With `takes_shortcuts`, moves and positions are also left out if another is sure to bring as
    many points. That is not so for the tie-breaks, nor with cards that force a move on their owner.
    """

    def __init__(self, state: SettlersState, seat: int, *, minds_tie_breaks: bool) -> None:
        table = state.table
        self._seat, self._cards, self._is_solo = seat, table.set_up.cards, table.set_up.is_solo
        empire = table.empires[seat]
        self._seen = self.seen_by(state, seat)
        built = [*empire.locations, *(table.empires[RIVAL].locations if self._is_solo else ())]
        unbuilt = [*state.hands[seat], *state.looking_at[seat]]
        unbuilt += [c for task in table.agenda if (c := task.source) and c in self._cards]
        parts = self._live_parts(built, unbuilt)
        self._builds_deals = any(getattr(part, "source", None) == "deal" for part in parts)
        if self._builds_deals:
            unbuilt += [deal.card for deal in empire.deals if deal.kind is DealKind.CARD]
            parts = self._live_parts(built, unbuilt)
        designs = [self._cards[card].design for card in built + unbuilt]
        occasions = {design.when.on for design in designs if design.when}
        standing = {type(design.standing) for design in designs}
        discards = {design.discard for design in designs}
        prices = [design.pay for design in designs]
        prices += [x.pay for part in parts if type(part) is p.PricedOptions for x in part.options]

        self._kinds = set(map(type, parts))
        self._counted = {part.per for part in parts if type(part) is p.Gain and part.per}
        self._has_sets, self._has_hoard = "set" in occasions, p.Hoard in standing
        self._needs_gold = any(GOLD in price for price in prices)
        self._uses_deals = self._builds_deals or p.GainDealGood in self._kinds or "deal" in discards
        self._makes_deals = self._uses_deals or "deal" in occasions or table.set_up.full_rules
        self._uses_any_card = (
            "card" in discards or p.Tuck in standing or p.LayFoundation in self._kinds
        )
        rivals = [e for e in table.empires if e is not empire and e.faction is not None]
        features = [self._cards[card].design for rival in rivals for card in rival.locations]
        watchers = [d for d in features if d.when and d.when.on == "opponent_exchange"]
        self._exchanges_are_free = all(_gives_no_points(design) for design in watchers)
        if not self._exchanges_are_free:
            watchers += [d for d in features if d.when and d.when.on == "vp"]
        self.rivals_are_simple = all(
            not d.has_price and all(type(part) is p.Gain for part in d.effect) for d in watchers
        )
        """True if the rivals' features do no more than gain goods or points for them."""
        self.takes_shortcuts = (
            self.rivals_are_simple and not minds_tie_breaks and all(map(_is_tame, designs))
        )
        self._roles: dict[tuple[str, Location], int] = {}
        self._numbers: dict[Hashable, int] = {}
        self._plain: set[int] = set()
        """The roles of the locations that can only score, or be given up."""
        self._twins = {card: self._number(_printed(self._cards[card])) for card in built + unbuilt}

    @staticmethod
    def seen_by(state: SettlersState, seat: int) -> set[str]:
        """Return the cards that the seat knows. A discard may be shuffled and drawn by chance."""
        seen = {*state.table.open_cards(), *state.hands[seat], *state.looking_at[seat]}
        return seen.difference(*state.table.discards.values())

    @staticmethod
    def counts_on_unseen(state: SettlersState, move: Move, seen: set[str]) -> bool:
        """Return whether a move makes use of what is printed on a card that was only guessed."""
        agenda = state.table.agenda
        if isinstance(move, m.PickCard):
            reads_it = isinstance(agenda[-1].part, p.BuildWithoutHouse | p.RazeForVp)
            return reads_it and move.card not in seen
        return isinstance(move, m.Build | m.MakeDeal | m.Raze) and move.card not in seen

    def _live_parts(self, built: list[str], unbuilt: list[str]) -> list[p.AnyEffect]:
        designs = [self._cards[card].design for card in built]
        parts = _parts(e for d in designs if d.kind is not Kind.PRODUCTION for e in d.effect)
        for card in unbuilt:
            parts += _parts(self._cards[card].design.bonus + self._cards[card].design.effect)
        copies = self._is_solo or p.CopyProduction in map(type, parts)
        return parts + _parts(e for design in designs if copies for e in design.effect)

    # Positions

    def key(self, state: SettlersState) -> tuple[Hashable, Holdings]:
        """Return what must be equal for two positions to be compared, and what is compared."""
        table, twins = state.table, self._twins
        empire, hand = table.empires[self._seat], state.hands[self._seat]
        known = sorted([twins[card] for card in hand if card in twins])
        common = sum([card not in twins and self._cards[card].is_common for card in hand])
        holdings = (*empire.supply.values(), empire.score, common, len(hand) - len(known) - common)
        key = (
            tuple(known),
            tuple(sorted(map(self._role, empire.locations.items()))),
            len(empire.foundations),
            self._uses_deals and tuple(sorted(self._deal_roles(empire).values())),
            self._has_sets and tuple(sorted([self._cards[c].design.colours for c in empire.built])),
            tuple([self._rival_key(other) for other in table.empires if other is not empire]),
            self.takes_shortcuts or holdings,
        )
        return key, holdings

    def covers(self, one: Holdings, other: Holdings) -> bool:
        """Return whether all that can be done with `other` can be done with `one`."""
        if not all(map(ge, one[5:], other[5:])) or one[4] < other[4]:
            return False
        lacking = max(other[0] - one[0], 0) + max(other[1] - one[1], 0) + max(other[2] - one[2], 0)
        gold = one[3] - other[3]
        pairs = (one[4] - other[4]) // WORKERS_PER_EXCHANGE if self._exchanges_are_free else 0
        if gold < 0 and self._needs_gold:
            return False
        return lacking <= pairs + (min(gold, 0) if self._has_hoard else gold)

    def _rival_key(self, rival: Empire) -> Hashable:
        if self.takes_shortcuts and self._exchanges_are_free and not self._is_solo:
            return rival.score
        goods = () if self.takes_shortcuts else tuple(rival.supply.values())
        return rival.score, tuple(rival.locations.items()), rival.deals, goods

    def _number(self, thing: Hashable) -> int:
        return self._numbers.setdefault(thing, len(self._numbers))

    def _role(self, location: tuple[str, Location]) -> int:
        """Return a number that two locations share if nothing can tell them apart any more."""
        if (role := self._roles.get(location)) is not None:
            return role
        card, at = self._cards[location[0]], location[1]
        ability = self._ability(card, at)
        counts_as = tuple([kind for kind in card.counts_as if kind in self._counted])
        razed = bool(card.raze) and (self._is_solo or p.RazeOwn in self._kinds) and _printed(card)
        samurai = "samurai" in self._counted and (at.samurai, card.is_common)
        lead = self._is_solo and (card.is_common,)
        traits = ability, counts_as, razed, samurai, lead
        role = self._roles[location] = self._number((*traits, card.points, at.lender))
        if not any(traits):
            self._plain.add(role)
        return role

    def _ability(self, card: Card, at: Location) -> Hashable:
        """Return what a location can still do, or None."""
        design, when = card.design, card.design.when
        if design.kind is Kind.PRODUCTION:
            return design.id if p.CopyProduction in self._kinds else None
        if design.kind is Kind.ACTION:
            if p.Refresh in self._kinds:
                return design.id, at.used, at.refreshed, at.blocked
            return (design.id, at.used) if at.used < design.uses and not at.blocked else None
        if when and when.on != "opponent_exchange":
            return (design.id, when.limit and at.used) if at.used != when.limit else None
        if isinstance(design.standing, p.Tuck | p.Hoard):
            return design.id, len(at.tucked), len(at.hoard)
        return None

    def _deal_roles(self, empire: Empire) -> dict[str, int]:
        return {
            deal.card: self._twins[deal.card]
            if self._builds_deals and deal.kind is DealKind.CARD and deal.card in self._twins
            else self._number(p.GainDealGood in self._kinds and deal.good)
            for deal in empire.deals
        }

    # Moves

    def actions(self, state: SettlersState, *, only_hoards: bool) -> Iterator[tuple[Goods, Move]]:
        """Yield the moves worth trying as a turn begins, with the exchanges to make before each.

        A move may turn out to be illegal after its exchanges.
        """
        supply = state.table.empires[self._seat].supply
        pairs = supply[WORKER] // WORKERS_PER_EXCHANGE if self.takes_shortcuts else 0
        rich = state.copy() if pairs else state
        for good in RESOURCES:
            rich.table.empires[self._seat].supply[good] += pairs
        moves = [move for move in rich.legal_moves() if self._is_worth_trying(state, move)]
        for move in self._distinct(state, moves):
            if type(move) is m.HoardGood:
                yield (move.good,) * (not supply[move.good]), move
            elif not only_hoards:
                for goods in self._exchanges_for(state, move, pairs) if pairs else [()]:
                    yield goods, move

    def answers(self, state: SettlersState) -> list[Move]:
        """Return the answers worth trying to the seat's question. There may be none."""
        moves, part = state.legal_moves(), state.table.agenda[-1].part
        match part:
            case s.Pay() if self.takes_shortcuts and not self._has_hoard:
                gold = [move.goods.count(GOLD) for move in moves if type(move) is m.PayWith]
                return moves[: gold.count(gold[0])]
            case s.GiveUpHouse() if self.takes_shortcuts and not self._is_solo:
                moves = self._houses(state, moves)
            case s.FreeSamurai() if "samurai" not in self._counted:
                return moves[:1]
            case s.Keep() if self._seen.isdisjoint(state.looking_at[self._seat]):
                return moves[:1]
            case s.GainOne(options=options) if options == DECK_GOODS:
                return moves[:1]  # A common card that is unknown can do all that another can.
            case p.BuildWithoutHouse() | p.RazeForVp():
                moves = [x for x in moves if not self.counts_on_unseen(state, x, self._seen)]
        return self._distinct(state, moves)

    def _is_worth_trying(self, state: SettlersState, move: Move) -> bool:
        match move:
            case m.Build() | m.Raze():
                return move.card in self._seen
            case m.MakeDeal():
                return self._makes_deals and move.card in self._seen
            case m.Activate(times=2) if self.takes_shortcuts:
                return not _only_gains(self._cards[move.card].design.effect)
            case m.Exchange(good=good) if good in DECK_GOODS:
                return self._uses_any_card
            case m.Exchange():
                return not self.takes_shortcuts
            case m.PutSamurai():
                return "samurai" in self._counted
            case m.HoardGood():
                at = state.table.empires[self._seat].locations[move.card]
                return not is_full_hoard(self._cards[move.card].design, at)
        return type(move) not in (m.PutShield, m.Pass)

    def _distinct(self, state: SettlersState, moves: list[Move]) -> list[Move]:
        """Keep one of the moves that do the same with cards that are alike."""
        empire = state.table.empires[self._seat]
        found: dict[object, Move] = {}
        for move in moves:
            card, like = getattr(move, "card", None), None
            if type(move) is m.PickDeal:
                like = self._deal_roles(empire).get(move.card) if self._uses_deals else None
            elif card in empire.foundations:
                like = -1
            elif card in empire.locations and not self._is_pending(state, card):
                like = self._role((card, empire.locations[card]))
            elif card in state.hands[self._seat]:
                like = self._twins.get(card, -2 - self._cards[card].is_common)
            details = [getattr(move, name, None) for name in ("times", "under", "good")]
            found.setdefault(move if like is None else (type(move), like, *details), move)
        return list(found.values())

    def _is_pending(self, state: SettlersState, card: str) -> bool:
        """Return whether the rest of the action may tell a location from its like."""
        agenda = state.table.agenda
        return bool(agenda) and (
            type(agenda[-1].part) is s.OfferFeatures or any(task.source == card for task in agenda)
        )

    def _houses(self, state: SettlersState, moves: list[Move]) -> list[Move]:
        """Nothing is given up while a house that can do nothing, and scores no more, is kept."""
        empire = state.table.empires[self._seat]
        if empire.foundations:
            return moves[:1]
        points = {card: self._cards[card].points for card in empire.owned()}
        plain = [c for c in points if self._role((c, empire.locations[c])) in self._plain]
        if not plain:
            return moves
        least = min(plain, key=points.__getitem__)
        return [m.PickCard(c) for c in points if c == least or points[c] < points[least]]

    def _exchanges_for(self, state: SettlersState, move: Move, pairs: int) -> list[Goods]:
        """Return the exchanges that an action may need. Any others can wait until they are."""
        price, optional = self._prices(state, move)
        wood, stone, food, gold, _workers, _swords, any_kind = price_counts(price + optional)
        supply = state.table.empires[self._seat].supply
        short = [n - supply[good] for good, n in zip(RESOURCES, (wood, stone, food), strict=True)]
        lacking = [max(n, 0) for n in short]
        # An optional price may be left unpaid, but then it frees the goods that it would take.
        lacking[0] += max(any_kind + sum(short) - sum(lacking), 0)
        if optional:
            counts = product(*[range(min(n, pairs) + 1) for n in lacking])
            return [_resources(each) for each in counts if sum(each) <= pairs]
        goods = _resources(lacking)
        fewest = max(len(goods) - supply[GOLD] + gold, 0)
        most = len(goods) if self._needs_gold else fewest
        return [goods[:n] for n in range(fewest, min(most, pairs) + 1)]

    def _prices(self, state: SettlersState, move: Move) -> tuple[Goods, Goods]:
        """Return what a move costs, and at least all that may be paid in the course of it."""
        table, cards = state.table, self._cards
        empire = table.empires[self._seat]

        def of_features(fires: Callable[[str], bool], more: Iterable[str] = ()) -> Goods:
            designs = [cards[card].design for card in (*empire.locations, *more)]
            return tuple(g for d in designs if d.pay and d.when and fires(d.when.on) for g in d.pay)

        match move:
            case m.Build():
                return cards[move.card].price, of_features("build".__eq__, [move.card])
            case m.MakeDeal():
                return deal_price(table), of_features("deal".__eq__)
            case m.Raze():
                return (), of_features("raze".__eq__)
            case m.Activate():
                design, optional = cards[move.card].design, tuple[Good, ...]()
                for part in _parts(design.effect):
                    if type(part) is p.PricedOptions:
                        optional += _largest(option.pay for option in part.options)
                    elif type(part) is p.BuildWithoutHouse:
                        held = [deal.card for deal in empire.deals if deal.kind is DealKind.CARD]
                        held = held if part.source == "deal" else [*state.hands[self._seat]]
                        held = [card for card in held if card in self._seen]
                        optional += _largest(cards[card].price for card in held)
                        optional += of_features("build".__eq__, held)
                    elif type(part) not in _MERE_GAINS:
                        optional += of_features(bool)
                return design.pay * move.times, optional * move.times
        return (), ()


def _gives_no_points(design: Design) -> bool:
    gains = [part for part in design.effect if type(part) is p.Gain]
    return len(gains) == len(design.effect) and all(Good.VP not in gain.goods for gain in gains)


def _printed(card: Card) -> Hashable:
    return card.design.id, card.cost, card.raze, card.deal


def _resources(counts: Iterable[int]) -> Goods:
    return tuple(good for good, n in zip(RESOURCES, counts, strict=True) for _piece in range(n))


def _largest(prices: Iterable[Goods]) -> Goods:
    """Return a price that asks as much of each good as any of these."""
    every = list(prices)
    return tuple(g for g in Good for _piece in range(max([x.count(g) for x in every], default=0)))
