"""Set-up positions of Imperial Settlers for tests, written in the game's words.

>>> mill = action("mill", gain("2 vp"), pay="worker", cost="2 wood")
>>> state = position(player(hand=[mill], supply="wood, gold"), player(built=[plain("hut")]))
>>> [str(move) for move in state.legal_moves()]
['build mill.1', 'pass']

A card is an ad-hoc design, or the id of a standard one. Each mention is a further copy, so the
second mill named is "mill.2". They are counted seat by seat, in the order of `player`'s fields.
"""

from collections import Counter
from dataclasses import dataclass, field

from boardgames.core.rng import Rng
from boardgames.settlers.cards import COMMON, Content, card_set
from boardgames.settlers.goods import goods_of, parse_goods, write_goods
from boardgames.settlers.packs import standard_content
from boardgames.settlers.position_checks import check_position
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import (
    ATTACK,
    ATTACK_CARDS,
    Deal,
    DealKind,
    Empire,
    Location,
    SetUp,
    Table,
    Variant,
)

FACTIONS = ROMANS, BARBARIANS, EGYPTIANS, JAPANESE = "romans", "barbarians", "egyptians", "japanese"
"""The factions, in the order in which seats get them unless a test says otherwise."""

OWN = "own"
"""A design with this deck belongs to the faction deck of the seat that names it first."""

FILLERS = 36


def do(what, **fields):
    """Return a part of an ability, as packs write it."""
    return {"do": what, **fields}


def gain(goods, **fields):
    return do("gain", goods=goods, **fields)


def priced(*options):
    """Return priced options. Each is a price, followed by the parts that it buys."""
    listed = [{"pay": pay, "effect": effect} for pay, *effect in options]
    return do("priced_options", options=listed)


def production(name, *effect, **fields):
    """Return a design with the fields of a pack. A card with a `deal` is a faction card."""
    return _design(name, "production", effect, fields)


def action(name, *effect, **fields):
    return _design(name, "action", effect, fields)


def feature(name, *effect, **fields):
    return _design(name, "feature", effect, fields)


def plain(name, **fields):
    """Return a design that does nothing."""
    return feature(name, **fields)


def _design(name, kind, effect, fields):
    deck = OWN if "deal" in fields else COMMON
    return {"id": name, "name": name.title(), "kind": kind, "deck": deck, "effect": effect} | fields


@dataclass
class Marked:
    card: object
    marks: dict


def at(card, **marks):
    """Return a location with something on it: `at(mill, used=1, paid="worker", tucked=[hut])`."""
    return Marked(card, marks)


@dataclass
class player:  # noqa: N801 (it reads as a function)
    """One seat. `next_cards` and `deck` are as in `position`, for its faction deck."""

    faction: str | None = None
    hand: list = field(default_factory=list)
    built: list = field(default_factory=list)
    foundations: list = field(default_factory=list)
    deals: list = field(default_factory=list)
    next_cards: list = field(default_factory=list)
    deck: int | None = None
    supply: str = ""
    score: int = 0
    shield: bool = False
    passed: bool = False
    actions: int = 0


def position(
    *players,
    rules="quick",
    variants=(),
    round=1,
    turn=0,
    first=0,
    next_cards=(),
    discards=(),
    deck=None,
    rival=(),
    collection=(),
    line="",
    next_attacks="",
    standard=False,
    seed=0,
):
    """Return a checked position at the start of a turn. One player makes a solo game.

    next_cards    the top of the common deck, in the order in which they are drawn
    deck          the size of the common deck; the cards beyond it are discarded, like `discards`
    rival         the solo rival's locations, and `collection` what it has collected
    line          "gold stone", the attack line from the front; `next_attacks` likewise
    standard      whether the decks hold the standard cards, as they do once one is named.
                  Otherwise they hold blanks that cost too much to build.
    """
    free = [faction for faction in FACTIONS if faction not in {p.faction for p in players}]
    factions = tuple(seat.faction or free.pop(0) for seat in players)
    maker = _CardMaker(standard)
    empires, hands, tops = [], [], {}
    for seat, faction in zip(players, factions, strict=True):
        hands.append(maker.take(seat.hand, faction))
        empire = Empire(faction, seat.score, has_shield=seat.shield, passed=seat.passed)
        empire.actions = seat.actions
        empire.supply.update(Counter(parse_goods(seat.supply)))
        empire.locations = maker.build(seat.built, faction)
        empire.foundations = maker.take(seat.foundations, faction)
        empire.deals = maker.take(seat.deals, faction)
        tops[faction] = maker.take(seat.next_cards, faction)
        empires.append(empire)
    tops[COMMON], discarded = maker.take(next_cards), maker.take(discards)
    rivals, collected = maker.build(rival), maker.take(collection)

    set_up = SetUp(maker.card_set(factions), factions, rules, tuple(map(Variant, variants)))
    for empire in empires:
        empire.deals = tuple(Deal(card, set_up.cards[card].deal) for card in empire.deals)
    if set_up.is_solo:
        attacks = _attack_cards(f"{line} {next_attacks}")
        lined_up, tops[ATTACK] = attacks[: len(line.split())], attacks[len(line.split()) :]
        deals = tuple(Deal(card, ATTACK_CARDS[card], DealKind.ATTACK) for card in lined_up)
        empires.append(Empire(None, locations=rivals, deals=deals))
        hands.append(())

    table = Table(set_up, empires, dict.fromkeys(set_up.decks, ()), [], first, round, Phase.ACTIONS)
    table.turn, table.collection = turn, collected
    table.discard(*discarded)
    nothing = [()] * len(empires)
    state = SettlersState(table, {}, hands, nothing[:], nothing[:], Rng.seeded(seed), seed)
    sizes = {COMMON: deck} | {f: seat.deck for f, seat in zip(factions, players, strict=True)}
    _stack_decks(state, tops, sizes)
    check_position(state)
    return state


def supply_of(state, seat):
    """Return a seat's supply, written as `player` takes it."""
    return write_goods(goods_of(Counter(state.table.empires[seat].supply).elements()))


class _CardMaker:
    """Hands out copies of designs, and makes the card set that holds them all."""

    def __init__(self, standard):
        self.standard = standard
        self.designs = {}
        self.copies = Counter()

    def take(self, cards, faction=None):
        return tuple(self._copy_of(card, faction) for card in cards)

    def build(self, cards, faction=None):
        locations = {}
        for card in cards:
            marked = card if isinstance(card, Marked) else at(card)
            key, marks = self._copy_of(marked.card, faction), dict(marked.marks)
            marks["tucked"] = self.take(marks.get("tucked", ()), faction)
            for goods in ("paid", "hoard"):
                marks[goods] = parse_goods(marks.get(goods, ""))
            locations[key] = Location(**marks)
        return locations

    def _copy_of(self, card, faction):
        if isinstance(card, str):
            self.standard, name = True, card
        else:
            name = card["id"]
            self.designs.setdefault(name, card | {"deck": faction} if card["deck"] == OWN else card)
        self.copies[name] += 1
        return f"{name}.{self.copies[name]}"

    def card_set(self, factions):
        standard = standard_content()
        cards = [design | {"copies": self.copies[name]} for name, design in self.designs.items()]
        if self.standard:
            cards += [design for design in standard.cards if design.id not in self.designs]
        else:
            cards += [
                plain(f"blank-{deck}-{n}", deck=deck, cost="8 food", copies=12)
                for deck in (COMMON, *factions)
                for n in range(FILLERS // 12)
            ]
        return card_set(Content(factions=standard.factions, cards=cards))


def _attack_cards(text):
    left = list(ATTACK_CARDS)
    return tuple(
        left.pop([ATTACK_CARDS[card] for card in left].index(good)) for good in text.split()
    )


def _stack_decks(state, tops, sizes):
    """Shuffle all cards that have no other place, and put them under the named top cards."""
    table = state.table
    placed = {*table.open_cards(), *(c for cards in (*state.hands, *tops.values()) for c in cards)}
    for deck, cards in table.set_up.decks.items():
        rest = [card for card in cards if card not in placed]
        state.rng.shuffle(rest)
        from_the_top, size = [*tops[deck], *rest], sizes.get(deck)
        if size is not None:
            table.discard(*from_the_top[size:])
        state.decks[deck] = tuple(reversed(from_the_top[:size]))
