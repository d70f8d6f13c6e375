"""How a position is stored in a save."""

from functools import cache, lru_cache
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, PlainValidator, TypeAdapter

from boardgames.core.game import Json
from boardgames.core.rng import Rng
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers.cards import CardSet, Design
from boardgames.settlers.conditions import USUAL, read_conditions, with_lasting
from boardgames.settlers.goods import HELD, Good, Goods
from boardgames.settlers.parts import Effect, Part
from boardgames.settlers.position_checks import MOST_COUNTED, check_position
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Phase, Task
from boardgames.settlers.table import (
    MOST_REFRESHES,
    PLAYER_COUNTS,
    ROUNDS,
    Cards,
    Deal,
    DealKind,
    Empire,
    Location,
    SetUp,
    Table,
    Variant,
)

STEPS: dict[str, type] = {
    "receive": s.Receive,
    "gain_one": s.GainOne,
    "trade_for_vp": s.Trade,
    "place_samurai": s.FreeSamurai,
    "keep_one": s.Keep,
    "pay": s.Pay,
    "discard_card": s.DiscardCard,
    "discard_deal": s.DiscardDeal,
    "give_up_house": s.GiveUpHouse,
    "place_location": s.PlaceLocation,
    "seal_deal": s.PlaceDeal,
    "resolve": s.Resolve,
    "count_vp": s.CountVp,
    "fire_features": s.FireFeatures,
    "offer_features": s.OfferFeatures,
    "begin_phase": s.BeginPhase,
    "reveal_draft": s.RevealDraft,
    "top_up_draft": s.TopUpDraft,
    "draft": s.Draft,
    "clear_draft": s.ClearDraft,
    "draw_to_pass": s.DrawToPass,
    "pass_along": s.PassAlong,
    "produce": s.Produce,
    "pay_upkeep": s.PayUpkeep,
    "rival_drafts": s.RivalDrafts,
    "attack": s.Attack,
    "strike": s.Strike,
}
"""The stored name of each step. These never change. An ability's part is named by its `do`."""

_NAMES = {step: name for name, step in STEPS.items()}


@cache
def _adapter(kind: Any) -> TypeAdapter[tuple[Any]]:
    # Pydantic takes no configuration for a bare dataclass, so it is wrapped in a tuple.
    return TypeAdapter(tuple[kind], config=ConfigDict(extra="forbid"))


def write_part(part: object) -> Json:
    """Return a step or a part of an ability as JSON, in which "do" names its kind.

    >>> write_part(s.RevealDraft(3))
    {'do': 'reveal_draft', 'count': 3}
    """
    if isinstance(part, Part):
        return part.model_dump(mode="json", exclude_defaults=True)
    name = _NAMES[type(part)]
    (fields,) = _adapter(STEPS[name]).dump_python((part,), mode="json")
    return {"do": name, **fields}


def read_part(data: object) -> object:
    if isinstance(data, dict) and (step := STEPS.get(str(data.get("do")))):
        fields = {name: value for name, value in data.items() if name != "do"}
        return _adapter(step).validate_python([fields])[0]
    return _adapter(Effect).validate_python([data])[0]


StoredPart = Annotated[object, PlainValidator(read_part), PlainSerializer(write_part)]


SeatNumber = Annotated[int, Field(ge=0, lt=PLAYER_COUNTS[-1])]
Count = Annotated[int, Field(ge=0, le=MOST_COUNTED)]


class Stored(BaseModel):
    """A part of a stored position. Fields that have their default are left out of the file."""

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
    lasting: bool = False

    def restored(self) -> Location:
        return Location(*(getattr(self, name) for name in Location._fields))


class StoredDeal(Stored):
    card: str
    good: Good
    kind: DealKind = DealKind.CARD


class StoredPlayer(Stored):
    """A player's empire and cards. The solo rival is stored as a player without a faction."""

    faction: str | None
    score: Count
    supply: dict[Good, Count] = {}
    has_shield: bool = False
    passed: bool = False
    actions: Count = 0
    built: Cards = ()
    locations: list[StoredLocation] = []
    """The locations are a list, because their order matters and JSON tools may sort keys."""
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
            built=empire.built,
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
            built=self.built,
        )


class StoredTask(Stored):
    seat: SeatNumber
    part: StoredPart
    source: str | None = None
    chain: Cards = ()


class StoredTable(Stored):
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


class StoredPosition(StoredTable):
    variants: tuple[Variant, ...] = ()
    conditions: Json = {}
    players: list[StoredPlayer] = Field(min_length=2, max_length=PLAYER_COUNTS[-1])
    agenda: list[StoredTask] = []
    """The tasks, starting with the next one."""
    decks: dict[str, Cards]
    chance: str = Field(pattern=r"^[0-9a-f]{16}$")
    """The random generator's state. It is hexadecimal, as many JSON tools round large numbers."""


def dump_position(state: SettlersState) -> Json:
    table = state.table
    position = StoredPosition(
        **{name: getattr(table, name) for name in StoredTable.model_fields},
        variants=table.set_up.variants,
        conditions=table.set_up.conditions.as_json(),
        players=[StoredPlayer.of(state, seat) for seat in range(len(table.empires))],
        agenda=[
            StoredTask(seat=t.seat, part=write_part(t.part), source=t.source, chain=t.chain)
            for t in reversed(table.agenda)
        ],
        decks=state.decks,
        chance=f"{state.rng.state:016x}",
    )
    return position.model_dump(mode="json", exclude_defaults=True)


def restore_position(cards: CardSet, data: Json, seed: int, rules: str) -> SettlersState:
    position = StoredPosition.model_validate(data)
    players = position.players
    factions = tuple(player.faction for player in players if player.faction is not None)
    conditions = read_conditions(position.conditions)
    set_up = SetUp(with_lasting(cards, conditions), factions, rules, position.variants, conditions)
    table = Table(
        **{name: getattr(position, name) for name in StoredTable.model_fields},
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
    check_position(state)
    # The piles come in the order of the file's keys, which a JSON tool may have sorted.
    state.decks = {deck: state.decks[deck] for deck in set_up.decks}
    table.discards = {deck: table.discards[deck] for deck in set_up.decks}
    return state


# What format 2 cannot hold


@lru_cache(maxsize=8)
def needs_format_3(set_up: SetUp) -> bool:
    """A save holds all cards, so those of a faction that nobody plays count too."""
    designs = set_up.card_set.content.cards
    if set_up.conditions != USUAL:
        return True
    return Variant.ROLLING in set_up.variants or any(map(_is_new_in_format_3, designs))


def _is_new_in_format_3(design: Design) -> bool:
    if design.open or design.vp is not None or (design.when and design.when.on == "set"):
        return True
    for part in p.every_part(design.effect + design.bonus):
        match part:
            case p.PricedOptions() | p.Sift(deck="each") | p.BuildWithoutHouse(faction_only=True):
                return True
            case p.Gain(per="common"):
                return True
    return False
