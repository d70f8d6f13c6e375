"""A position as it is stored in a save. Cards go by their key."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field

from boardgames.core.game import Json
from boardgames.core.rng import Rng
from boardgames.settlers.cards import CardSet
from boardgames.settlers.empire import Deal, DealKind, Empire, Location
from boardgames.settlers.goods import HELD, Good, Goods
from boardgames.settlers.invariants import check
from boardgames.settlers.state import Cards, SettlersState
from boardgames.settlers.steps import Phase, Task
from boardgames.settlers.stored_tasks import StoredPart, write_part
from boardgames.settlers.table import MOST_REFRESHES, PLAYER_COUNTS, ROUNDS, SetUp, Table, Variant

SeatNumber = Annotated[int, Field(ge=0, lt=PLAYER_COUNTS[-1])]
Count = Annotated[int, Field(ge=0, le=999_999)]


class Stored(BaseModel):
    """Fields that have their default are left out of the file."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


class StoredLocation(Stored):
    card: str
    used: Count = 0
    refreshed: int = Field(default=0, ge=0, le=MOST_REFRESHES)
    blocked: bool = False
    shield: bool = False
    samurai: bool = False
    paid: Goods = ()
    tucked: Cards = ()
    hoard: Goods = ()
    lender: SeatNumber | None = None

    def restored(self) -> Location:
        return Location(*(getattr(self, name) for name in Location._fields))


class StoredDeal(Stored):
    card: str
    good: Good
    kind: DealKind = DealKind.CARD


class Player(Stored):
    """Or the solo rival, who has no faction."""

    faction: str | None
    score: Count
    supply: dict[Good, Count] = {}
    has_shield: bool = False
    passed: bool = False
    actions: Count = 0
    locations: list[StoredLocation] = []
    """A list, as their order matters and JSON tools may sort keys."""
    foundations: Cards = ()
    deals: list[StoredDeal] = []
    hand: Cards = ()
    looking_at: Cards = ()
    markers: Cards = ()

    @classmethod
    def of(cls, state: SettlersState, seat: int) -> Self:
        empire = state.table.empires[seat]
        return cls(
            faction=empire.faction,
            score=empire.score,
            supply={good: count for good, count in empire.supply.items() if count},
            has_shield=empire.has_shield,
            passed=empire.passed,
            actions=empire.actions,
            locations=[
                StoredLocation(card=c, **at._asdict()) for c, at in empire.locations.items()
            ],
            foundations=empire.foundations,
            deals=[StoredDeal(**deal._asdict()) for deal in empire.deals],
            hand=state.hands[seat],
            looking_at=state.looking_at[seat],
            markers=state.markers[seat],
        )

    def empire(self) -> Empire:
        return Empire(
            faction=self.faction,
            score=self.score,
            supply=dict.fromkeys(HELD, 0) | self.supply,
            locations={location.card: location.restored() for location in self.locations},
            foundations=self.foundations,
            deals=tuple(Deal(deal.card, deal.good, deal.kind) for deal in self.deals),
            has_shield=self.has_shield,
            passed=self.passed,
            actions=self.actions,
        )


class StoredTask(Stored):
    seat: SeatNumber
    part: StoredPart
    source: str | None = None
    chain: Cards = ()


class OpenFields(Stored):
    """The fields of `Table` that are stored just as they are."""

    round: int = Field(ge=1, le=ROUNDS)
    phase: Phase
    first: SeatNumber
    turn: SeatNumber
    acted: bool = False
    exchanging: bool = False
    winners: tuple[SeatNumber, ...] = ()
    offer: Cards = ()
    collection: Cards = ()
    discards: dict[str, Cards]


class Position(OpenFields):
    variants: tuple[Variant, ...] = ()
    players: list[Player] = Field(min_length=2, max_length=PLAYER_COUNTS[-1])
    agenda: list[StoredTask] = []
    """The next thing first."""
    decks: dict[str, Cards]
    chance: str = Field(pattern=r"^[0-9a-f]{16}$")
    """In hexadecimal, as many JSON tools round numbers of 64 bits."""


def dump_position(state: SettlersState) -> Json:
    table = state.table
    position = Position(
        **{name: getattr(table, name) for name in OpenFields.model_fields},
        variants=table.set_up.variants,
        players=[Player.of(state, seat) for seat in range(len(table.empires))],
        agenda=[
            StoredTask(seat=t.seat, part=write_part(t.part), source=t.source, chain=t.chain)
            for t in reversed(table.agenda)
        ],
        decks=state.decks,
        chance=f"{state.rng.state:016x}",
    )
    return position.model_dump(mode="json", exclude_defaults=True)


def restore_position(cards: CardSet, data: Json, seed: int, rules: str) -> SettlersState:
    position = Position.model_validate(data)
    players = position.players
    factions = tuple(player.faction for player in players if player.faction is not None)
    set_up = SetUp(cards, factions, rules, position.variants)
    table = Table(
        **{name: getattr(position, name) for name in OpenFields.model_fields},
        set_up=set_up,
        empires=[player.empire() for player in players],
        agenda=[Task(t.seat, t.part, t.source, t.chain) for t in reversed(position.agenda)],
    )
    state = SettlersState(
        table,
        position.decks,
        hands=[player.hand for player in players],
        looking_at=[player.looking_at for player in players],
        markers=[player.markers for player in players],
        rng=Rng(int(position.chance, 16)),
        seed=seed,
    )
    check(state)
    # The piles come in the order of the file's keys, which a JSON tool may have sorted.
    state.decks = {deck: state.decks[deck] for deck in set_up.decks}
    table.discards = {deck: table.discards[deck] for deck in set_up.decks}
    return state
