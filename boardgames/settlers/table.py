"""The empires, the open table, and the hidden cards round it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from types import MappingProxyType
from typing import Any, NamedTuple, Self

from boardgames.core.rng import Rng
from boardgames.core.state import State
from boardgames.settlers.cards import COMMON, Card, CardSet, Faction
from boardgames.settlers.conditions import USUAL, Conditions
from boardgames.settlers.goods import HELD, Good, Goods, Supply, goods_of, without
from boardgames.settlers.steps import ACTIONS, OVER, Phase, PlaceDeal, PlaceLocation, Task

PLAYER_COUNTS = range(1, 5)
ROUNDS = 5
MOST_ACTIONS = 100
"""After this many actions in a round a player must pass, so every game ends whatever its packs."""
MOST_REFRESHES = 2
"""How often in a round one location can be made usable again."""

ATTACK = "attack:"
"""The id of the solo rival's deck, which no pack can use."""
_ATTACK_GOODS = {
    Good.WOOD: 3,
    Good.GOLD: 3,
    Good.CARD: 3,
    Good.STONE: 2,
    Good.WORKER: 2,
    Good.VP: 2,
    Good.FOOD: 1,
}
ATTACK_CARDS = {
    f"{ATTACK}{good}.{n + 1}": good for good, count in _ATTACK_GOODS.items() for n in range(count)
}

Cards = tuple[str, ...]


class Location(NamedTuple):
    """What lies on a built card and what has happened to it this round."""

    used: int = 0
    """How often it has been activated this round, has fired, or has been sent a worker."""
    refreshed: int = 0
    blocked: bool = False
    shield: bool = False
    samurai: bool = False
    paid: Goods = ()
    tucked: Cards = ()
    hoard: Goods = ()
    lender: int | None = None
    """The seat of its owner while it is borrowed."""
    lasting: bool = False
    """True for a lasting effect of the changed conditions, which cannot be lost or guarded."""

    @property
    def is_protected(self) -> bool:
        return self.shield or self.samurai

    def after_use(self, times: int = 1) -> "Location":
        return Location(self.used + times, *self[1:])

    def cleaned_up(self) -> "Location":
        if self.lasting:
            return Location(lasting=True)
        if self.samurai or self.tucked or self.hoard:
            return Location(samurai=self.samurai, tucked=self.tucked, hoard=self.hoard)
        return BARE


BARE = Location()


class DealKind(StrEnum):
    CARD = "card"
    LOCATION = "location"  # It was made with an opponent's location. A face-down card marks it.
    ATTACK = "attack"  # It is a card of the solo rival's attack line.


class Deal(NamedTuple):
    card: str
    good: Good
    kind: DealKind = DealKind.CARD


class EarnedBy(StrEnum):
    """The part of a card that has earned VP."""

    ABILITY = "ability"
    RAZE_FIELD = "raze field"
    DEAL = "deal"


class Earning(NamedTuple):
    card: str
    by: EarnedBy
    points: int


@dataclass(slots=True)
class Empire:
    """What one player has on the table."""

    faction: str | None
    """The faction's id, or None for the solo rival, whose deals are its attack line."""
    score: int = 0
    supply: Supply = field(default_factory=lambda: dict.fromkeys(HELD, 0))
    locations: dict[str, Location] = field(default_factory=dict)
    """The locations by card, in the order in which they arrived."""
    foundations: Cards = ()
    deals: tuple[Deal, ...] = ()
    has_shield: bool = False
    """True while the shield is in the supply, and not yet on a location."""
    passed: bool = False
    actions: int = 0
    """The number of actions taken in this round."""
    built: Cards = ()
    """The cards built in this round, in order. It stays empty in a game that has no sets."""
    growth: tuple[Cards, ...] = field(default=(), compare=False, repr=False)
    """The locations as they were after each arrival, so that a table can keep them in place.

    No rule reads this. It is not stored, as replaying a saved game brings it back.
    """
    earnings: tuple[Earning, ...] = field(default=(), compare=False, repr=False)
    """The VP scored during play, by card. Like `growth`, this is only shown, and is not stored."""

    def copy(self) -> "Empire":
        return Empire(
            self.faction,
            self.score,
            self.supply.copy(),
            self.locations.copy(),
            self.foundations,
            self.deals,
            self.has_shield,
            self.passed,
            self.actions,
            self.built,
            self.growth,
            self.earnings,
        )

    def add_location(self, card: str, location: Location) -> None:
        self.locations[card] = location
        self.growth += (tuple(self.locations),)

    def owned(self) -> list[str]:
        """Return the locations in this empire that are neither borrowed nor lasting effects."""
        return [card for card, at in self.locations.items() if at.lender is None and not at.lasting]

    def has_houses(self, count: int) -> bool:
        """Return whether the player could give up this many foundations and own locations."""
        count -= len(self.foundations)
        for location in self.locations.values():
            if count <= 0:
                break
            count -= location.lender is None and not location.lasting
        return count <= 0

    def drop_deal(self, card: str) -> Deal:
        deal = next(deal for deal in self.deals if deal.card == card)
        self.deals = tuple(other for other in self.deals if other is not deal)
        return deal


class Variant(StrEnum):
    PEACEFUL = "peaceful"
    PASS_ALONG = "pass-along"
    ROLLING = "rolling"


DRAFT_VARIANTS = frozenset({Variant.PASS_ALONG, Variant.ROLLING})
"""Each of these replaces the usual drafts, so a game can have only one of them."""


@dataclass(frozen=True)
class SetUp:
    """What never changes in a game."""

    card_set: CardSet
    factions: tuple[str, ...]
    """The id of each seat's faction."""
    rules: str
    variants: tuple[Variant, ...] = ()
    conditions: Conditions = USUAL

    def __hash__(self) -> int:
        return hash(self.factions)  # The bots' caches ask often, and this tells games apart.

    def __reduce__(self) -> tuple[object, ...]:
        return SetUp, (self.card_set, self.factions, self.rules, self.variants, self.conditions)

    @cached_property
    def players(self) -> int:
        return len(self.factions)

    @cached_property
    def seats(self) -> tuple[int, ...]:
        return tuple(range(self.players))

    @cached_property
    def is_peaceful(self) -> bool:
        return Variant.PEACEFUL in self.variants

    @cached_property
    def is_solo(self) -> bool:
        return self.players == 1

    @cached_property
    def full_rules(self) -> bool:
        return self.rules == "full"

    @cached_property
    def cards(self) -> Mapping[str, Card]:
        return self.card_set.cards

    @cached_property
    def boards(self) -> tuple[Faction, ...]:
        """Each seat's faction."""
        return tuple(self.card_set.factions[faction] for faction in self.factions)

    @cached_property
    def upkeep(self) -> tuple[Goods, ...]:
        """For each seat, what its lasting effects cost in every round."""
        effects = (self.conditions.of_seat(seat).lasting for seat in self.seats)
        return tuple(goods_of(good for each in own for good in each.upkeep) for own in effects)

    @cached_property
    def opposing_workers(self) -> tuple[int, ...]:
        """For each seat, the workers that its opponents' boards produce together."""
        workers = [board.produces.count(Good.WORKER) for board in self.boards]
        return tuple(sum(workers) - own for own in workers)

    @cached_property
    def decks(self) -> Mapping[str, Cards]:
        """All cards of each deck in the game."""
        decks = {deck: self.card_set.decks[deck] for deck in (COMMON, *self.factions)}
        return MappingProxyType(decks | ({ATTACK: tuple(ATTACK_CARDS)} if self.is_solo else {}))

    def deck_of(self, card: str) -> str:
        return ATTACK if card in ATTACK_CARDS else self.cards[card].deck


@dataclass(slots=True)
class Table:
    """Everything that lies open on the table."""

    set_up: SetUp
    empires: list[Empire]
    """Each seat's empire. In a solo game, the rival's comes second."""
    discards: dict[str, Cards]
    """Each deck's discard pile. Discarded attack cards are out of the game."""
    agenda: list[Task[Any]]
    """The tasks that are still to happen. The last is next, and between moves is a decision."""
    first: int
    """The seat of this round's first player."""
    round: int = 0
    phase: Phase = Phase.CARDS
    turn: int = 0
    """The seat whose turn of the action phase it is."""
    acted: bool = False
    """True once this turn's action has been taken."""
    exchanging: bool = False
    """True if this turn's action was an exchange, to which more pairs of workers may be added."""
    offer: Cards = ()
    """The revealed cards of the draft."""
    collection: Cards = ()
    """What the solo rival has collected."""
    winners: tuple[int, ...] = ()

    def copy(self) -> "Table":
        return Table(
            self.set_up,
            [*map(Empire.copy, self.empires)],
            self.discards.copy(),
            self.agenda[:],
            self.first,
            self.round,
            self.phase,
            self.turn,
            self.acted,
            self.exchanging,
            self.offer,
            self.collection,
            self.winners,
        )

    @property
    def to_move(self) -> int:
        return self.agenda[-1].seat if self.agenda else self.turn

    @property
    def mid_action(self) -> bool:
        agenda = self.agenda
        return bool(agenda) and self.phase is ACTIONS and agenda[-1].seat == self.turn

    def push(self, *tasks: Task[Any]) -> None:
        """Make these tasks happen next, in this order."""
        self.agenda += tasks[::-1]

    def clockwise(self, start: int) -> tuple[int, ...]:
        """Return all seats in order, beginning with `start`."""
        seats = self.set_up.seats
        return seats[start:] + seats[:start]

    def targets(self, seat: int) -> list[int]:
        """Return the seat's opponents who have not passed."""
        return [n for n, empire in enumerate(self.empires) if n != seat and not empire.passed]

    def opposing_locations(self, seat: int) -> list[str]:
        locations = (self.empires[other].locations for other in self.targets(seat))
        return [card for own in locations for card, at in own.items() if not at.lasting]

    def holder(self, card: str) -> int | None:
        """Return the seat in whose empire a card stands, or None if it is not a location."""
        for seat, empire in enumerate(self.empires):
            if card in empire.locations:
                return seat
        return None

    def holder_of_location(self, card: str) -> int:
        holder = self.holder(card)
        assert holder is not None
        return holder

    def remove_location(self, holder: int, card: str) -> Location:
        """Take a location out of an empire, and return it. Whatever lies on it is lost."""
        location = self.empires[holder].locations.pop(card)
        self.discard(*location.tucked)
        return location

    def deal_holder(self, card: str) -> int:
        return next(n for n, e in enumerate(self.empires) if any(d.card == card for d in e.deals))

    def discard(self, *cards: str) -> None:
        for card in cards:
            self.discards[self.set_up.deck_of(card)] += (card,)

    def pending_cards(self) -> list[Task[Any]]:
        """Return the tasks of the cards that have been played and are still being paid for."""
        return [task for task in self.agenda if type(task.part) in (PlaceLocation, PlaceDeal)]

    def open_cards(self) -> list[str]:
        """Return every card whose place everyone knows."""
        cards = [*self.offer, *self.collection]
        for pile in self.discards.values():
            cards += pile
        marked = DealKind.LOCATION
        for empire in self.empires:
            cards += empire.locations
            cards += empire.foundations
            for location in empire.locations.values():
                cards += location.tucked
            cards += [deal.card for deal in empire.deals if deal.kind is not marked]
        return cards + [task.source for task in self.pending_cards() if task.source]


@dataclass(slots=True)
class BaseState(State):
    """The table and the hidden cards. The rules work on this, and `SettlersState` calls them."""

    table: Table
    decks: dict[str, Cards]
    """The cards of each deck. They are drawn from the end."""
    hands: list[Cards]
    """Each empire's hand."""
    looking_at: list[Cards]
    """For each empire, the cards that it has drawn in order to keep one."""
    markers: list[Cards]
    """For each empire, the cards that mark its deals with locations. Nobody has seen them."""
    rng: Rng
    seed: int

    @property
    def rules(self) -> str:
        return self.table.set_up.rules

    @property
    def round(self) -> int:
        return self.table.round

    @property
    def to_move(self) -> int:
        table = self.table
        return table.agenda[-1].seat if table.agenda else table.turn

    @property
    def is_over(self) -> bool:
        return self.table.phase is OVER

    @property
    def mid_action(self) -> bool:
        return self.table.mid_action

    @property
    def scores(self) -> list[int]:
        return [empire.score for empire in self.table.empires if empire.faction is not None]

    @property
    def winners(self) -> list[int]:
        return list(self.table.winners)

    def copy(self) -> Self:
        return type(self)(
            self.table.copy(),
            self.decks.copy(),
            self.hands[:],
            self.looking_at[:],
            self.markers[:],
            self.rng.copy(),
            self.seed,
        )

    def take_from_hand(self, seat: int, card: str) -> None:
        self.hands[seat] = without(self.hands[seat], card)

    def shuffled(self, cards: Cards) -> Cards:
        pile = list(cards)
        self.rng.shuffle(pile)
        return tuple(pile)
