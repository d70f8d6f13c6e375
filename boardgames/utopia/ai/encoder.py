"""Encodes each seat of a position as a sum of the model's feature rows.

A position is also evaluated just as a turn ends, before the table has named the next player.
"""

from collections.abc import Container
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from boardgames.core.neural_network import Encoding, Rows
from boardgames.utopia.ai import features as f
from boardgames.utopia.ai.city import City, PeopleContext, city_of
from boardgames.utopia.ai.distances import CACHE_SIZE, FAR, Placement, Places
from boardgames.utopia.material import CARDS_TO_DISGRACE, HAND_LIMIT, PEOPLES, WINNING_SCORE, Island
from boardgames.utopia.state import UtopiaState
from boardgames.utopia.table import Step, Table

_WITH_A_SURPRISE = (Step.PLACE_SURPRISE, Step.NAME_RIVAL)


def still_to_play(table: Table) -> list[int]:
    """Return the seats whose cards are yet to be played, the next one first."""
    if table.step is Step.DISCARD_DOWN:
        return [seat for seat in table.queue() if seat != table.to_move]
    return table.queue()


def extra_guests(table: Table) -> list[int]:
    """Return each seat's share, in twelfths, of the extra guest that a surprise guest brings."""
    seats = range(len(table.scores))
    if table.step in _WITH_A_SURPRISE:
        return [0 if seat == table.to_move else 12 // (len(seats) - 1) for seat in seats]
    is_named = table.named_by is not None and table.step is Step.WELCOME
    return [12 * (is_named and seat == table.to_move) for seat in seats]


def guests_to_come(table: Table, *, one_is_owed: bool) -> list[int]:
    """Return each seat's ordinary turns left in phase 1. Each takes one guest off the ships."""
    players, queue = len(table.scores), table.queue()
    passes, in_this_pass = divmod(len(table.waiting) - one_is_owed, players)
    if len(queue) > in_this_pass:
        queue = [seat for seat in queue if seat != table.to_move] if in_this_pass else []
    return [passes + (seat in queue) for seat in range(players)]


Guests = tuple[tuple[Island, ...], ...]
"""For each people, the islands of its waiting guests."""
NO_GUESTS: Guests = ((),) * len(PEOPLES)

_LAST_POINTS = 15
"""A seat is near the end with so few points to go."""
_MOST_SLACK = 36
_MIDDLE_ROUND = 3
_CACHED_SITUATIONS = 1024


def _period(table: Table, best_score: int) -> int:
    """Return the round as the model counts it. It has learned from games to the printed score.

    While the end of a longer game is far off, every round counts as one of the middle game.
    """
    end = table.board.end_score
    is_far_off = end > WINNING_SCORE and end - best_score > _MOST_SLACK
    return min(table.round, _MIDDLE_ROUND if is_far_off else f.LAST_PERIOD) - 1


@dataclass(eq=False, slots=True)
class Situation:
    """A seat's features apart from its princes and cards: the race, and the turns to come."""

    city: City
    contexts: tuple[PeopleContext, ...]
    guests: Guests
    """The guests that the seat may yet choose from."""
    can_build: bool
    owed: int
    points: int
    """The seat's score with this round's scoring added."""
    stage: int
    total: int


class Situations:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        self._cache: dict[tuple[object, ...], list[Situation]] = {}

    def of(self, table: Table) -> list[Situation]:
        """Return each seat's situation."""
        city = city_of(table)
        key = (
            *(city, table.round, table.step, table.to_move, table.acted, table.waiting),
            *(table.named_by, table.surprised, *table.scores, *table.standing, *table.owed),
        )
        if (situations := self._cache.get(key)) is None:
            if len(self._cache) == _CACHED_SITUATIONS:
                self._cache.clear()
            situations = self._cache[key] = self._compute(table, city)
        return situations

    def _compute(self, table: Table, city: City) -> list[Situation]:
        rows, situations = self._rows, []
        points = list(map(int.__add__, table.scores, city.income))
        is_last = max(points) >= city.end_score or table.is_last_round
        period = f.LAST_PERIOD if is_last else _period(table, max(points))
        in_round = self._welcoming(table) if table.phase == 1 else self._playing(table)
        for seat, (part, guests, total) in enumerate(in_round):
            total += rows[f.PERIODS[period]] + rows[f.PARTS[part]] + self._race(city, points, seat)
            total += rows[f.FIRST] if seat == table.standing[0] else 0
            total += rows[f.LAST] if seat == table.standing[-1] else 0
            situation = Situation(
                city=city,
                contexts=tuple(city.contexts[seat].values()),
                guests=guests,
                can_build=city.bases_left[seat] > 0,
                owed=table.owed[seat],
                points=points[seat],
                stage=period * f.FEATURES.parts + part,
                total=total,
            )
            situations.append(situation)
        return situations

    def _welcoming(self, table: Table) -> list[tuple[int, Guests, int]]:
        rows, extras, found = self._rows, extra_guests(table), []
        waiting = tuple(
            [tuple([g.island for g in table.waiting if g.people is p]) for p in PEOPLES]
        )
        for seat, ordinary in enumerate(guests_to_come(table, one_is_owed=any(extras))):
            total = rows[f.GUESTS_TO_COME] * ordinary + rows[f.EXTRA_GUEST] * extras[seat]
            if ordinary and seat not in table.surprised:
                total += rows[f.SURPRISE_LEFT]
            if table.step is Step.PLACE_SURPRISE and seat == table.to_move:
                total += rows[f.SURPRISE_DRAWN]  # not who it is: that was hidden a moment ago
            found.append((f.WELCOMING, waiting if ordinary or extras[seat] else NO_GUESTS, total))
        return found

    def _playing(self, table: Table) -> list[tuple[int, Guests, int]]:
        rows, queue, found = self._rows, still_to_play(table), []
        for seat, owed in enumerate(table.owed):
            total = rows[f.OWED] * owed
            if rivals := len(queue) - (seat in queue):
                total += rows[f.RIVALS_TO_PLAY[rivals > 1]]
            if seat in queue and seat == table.to_move and table.step is Step.PLAY:
                total += rows[f.PLAYS_NOW]
            part = f.TO_PLAY if seat in queue else f.PLAYED if queue else f.ALL_PLAYED
            found.append((part, NO_GUESTS, total))
        return found

    def _race(self, city: City, points: list[int], seat: int) -> int:
        rows, own = self._rows, points[seat]
        slack = min(max(city.end_score - max(points), 0), _MOST_SLACK)
        total = (
            rows[f.RIVALS[len(points) - 2]]
            + rows[f.FREE_SITES] * city.free_sites
            + rows[f.SLACK] * slack
            + rows[f.NEAR_THE_END] * min(max(own - city.end_score + _LAST_POINTS, 0), _MOST_SLACK)
            + rows[f.INCOME_BY_SLACK] * (city.income[seat] * slack // 6)
            + rows[f.MONUMENTS_BY_SLACK] * (city.monuments[seat] * slack // 6)
        )
        lead = own - max(points[:seat] + points[seat + 1 :])
        for cap, row in zip(f.LEAD_CAPS, f.LEAD if lead > 0 else f.ARREARS, strict=True):
            total += rows[row] * min(abs(lead), cap)
        for island in city.wonders[seat]:
            total += rows[f.WONDERS] + rows[f.TOLLS] * city.island_tolls[island]
        if city.bases_left[seat] < len(f.LAST_BASES):
            total += rows[f.LAST_BASES[city.bases_left[seat]]]
        return total


_SOON = 1
_MOST_ROOM = 5


class Lack(NamedTuple):
    """What a wonder on one island still takes."""

    cards: int
    peoples: int
    not_in_hand: int
    """How many of those cards are not in the hand."""
    not_waiting: int
    """How many of those peoples have no guest waiting."""

    @classmethod
    def on(cls, place: int, lacks: int) -> "Lack":
        """Unpack one island. Each field is one byte of `lacks`, so that lacks can be added."""
        return cls(*(lacks >> (32 * place) & 0xFFFFFFFF).to_bytes(4))


def encode_people(
    rows: Rows,
    context: PeopleContext,
    places: Places,
    cards: int,
    privileges: int,
    guests: tuple[Island, ...],
) -> tuple[int, int]:
    """Return one people's row sum and packed lacks. `guests` are those still on offer."""
    placement = context.placement(places)
    total = _monuments(rows, context) + _princes(rows, context, placement, len(places))
    if guests:
        total += _guests(rows, context, places, guests)
    if cards >= 0:
        total += _cards(rows, context, placement, len(places), cards, privileges)
    lacks = b""
    for island, steps in zip(context.distances.islands, placement.to_islands, strict=True):
        lack = steps, steps > 0, max(steps - max(cards, 0), 0), steps > 0 and island not in guests
        lacks = bytes(lack) + lacks
    return total, int.from_bytes(lacks)


def _monuments(rows: Rows, context: PeopleContext) -> int:
    if not (owned := context.owned):
        return 0
    rivals = len(context.homes) - owned
    return (
        rows[f.MONUMENTS[context.prestige - 1]] * owned
        + rows[f.MORE_MONUMENTS] * (owned - 1)
        + rows[f.SHARED_MONUMENTS] * min(owned, rivals)
        + rows[f.EXPOSED] * (max(owned - rivals, 0) * (context.prestige - 1))
    )


def _princes(rows: Rows, context: PeopleContext, placement: Placement, princes: int) -> int:
    total, prestige, (cards, sites) = 0, context.prestige, placement.monument
    if cards < FAR:
        total += rows[f.CARDS_TO_BUILD[min(princes, 3)][cards]]
        total += rows[f.PRESTIGE_TO_BUILD[cards]] * prestige
    if not princes:
        return total
    total += rows[f.PRINCES[min(princes, 5) - 1]]
    total += rows[f.PRINCES_BY_PRESTIGE] * (princes * prestige)
    total += rows[f.ROOM] * min(placement.room, _MOST_ROOM)
    if context.homes:
        total += rows[f.PRINCES_WITH_OWN if context.owned else f.PRINCES_WITH_RIVALS] * princes
        total += rows[f.AT_HOME] * placement.at_home + rows[f.NEAR_HOME] * placement.near_home
    if placement.pair < len(f.CARDS_TO_PAIR):
        total += (
            rows[f.CARDS_TO_PAIR[placement.pair]]
            + rows[f.PRESTIGE_TO_PAIR[placement.pair]] * prestige
        )
    if toll := _best_toll(context, sites):
        total += rows[(f.TOLL_TO_GAIN if toll > 0 else f.TOLL_TO_PAY)[cards > _SOON]] * abs(toll)
    return total


def _best_toll(context: PeopleContext, sites: int) -> int:
    best = 0
    for toll, charged in context.tolls:
        if sites & charged:
            best = best or toll
            sites &= ~charged
    return max(best, 0) if sites else best


def _guests(rows: Rows, context: PeopleContext, places: Places, guests: tuple[Island, ...]) -> int:
    distances = context.distances
    total = rows[f.GUESTS[len(guests) > 1]] if places else 0
    cards = FAR
    for island in guests:
        others = 1 if guests.count(island) > 1 else 2
        reach = distances.reach(places, context.homes, others)
        goal = distances.nearest(reach, distances.islands[island] & context.free)
        cards = min(cards, goal.cards + (others == 1))  # a second guest is less sure than a card
    if cards < len(f.CARDS_WITH_GUEST):
        total += rows[f.CARDS_WITH_GUEST[cards]]
        total += rows[f.PRESTIGE_WITH_GUEST[cards]] * context.prestige
    return total


def _cards(
    rows: Rows,
    context: PeopleContext,
    placement: Placement,
    princes: int,
    cards: int,
    privileges: int,
) -> int:
    total, price = 0, placement.monument.cards
    if price < FAR and (means := f.means(price - cards, privileges)) is not None:
        total += rows[f.CAN_BUILD[means]] + rows[f.CAN_BUILD_CARDS[means]] * price
        total += rows[f.CAN_BUILD_PRESTIGE[means]] * context.prestige
    if not cards:
        return total
    total += rows[f.CARDS[min(cards, 5) - 1]]
    if princes:
        total += rows[f.CARDS_WITH_PRINCES[princes > 1]] * cards
        total += rows[f.CAN_PAIR] * (0 < placement.pair <= cards)
    if context.homes:
        at_once = min(cards, placement.at_home)
        after_a_move = max(min(cards - at_once - 1, placement.near_home), 0)
        total += rows[f.CAN_RECALL[0]] * at_once + rows[f.CAN_RECALL[1]] * after_a_move
        total += rows[f.CARDS_WITH_HOME] * cards + rows[f.ADD_AND_RECALL] * ((cards - at_once) // 2)
        total += rows[f.CAN_RAISE] * (min(cards, len(PEOPLES) - context.prestige) * context.owned)
        if cards >= CARDS_TO_DISGRACE:
            rivals_more = max(len(context.homes) - 2 * context.owned, 0)
            total += rows[f.CAN_DISGRACE] * (rivals_more * (context.prestige - 1))
    return total


_UNKNOWN = (-1,) * len(PEOPLES)


class Holdings(NamedTuple):
    """All that a seat's encoding depends on. The tuples have one item for each people."""

    situation: Situation
    princes: tuple[Places, ...]
    hand: tuple[int, ...]
    hand_size: int
    privileges: int


class Encoder:
    """Encodes positions. It caches each part, because a search meets the same ones many times."""

    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        self._situations = Situations(rows)
        self._people = lru_cache(CACHE_SIZE)(partial(encode_people, rows))
        self._wonder = lru_cache(CACHE_SIZE)(self._best_wonder)

    def holdings(self, state: UtopiaState, known: Container[int]) -> list[Holdings]:
        """Return each seat's holdings. Only the hands of the `known` seats are read."""
        table, found = state.table, []
        for seat, situation in enumerate(self._situations.of(table)):
            cards, princes = tuple(state.hands[seat].values()), tuple(table.princes[seat].values())
            hand = cards if seat in known else _UNKNOWN
            found.append(Holdings(situation, princes, hand, sum(cards), table.privileges[seat]))
        return found

    def encode_seats(self, state: UtopiaState, known: Container[int]) -> list[Encoding]:
        return list(map(self.encode, self.holdings(state, known)))

    def encode(self, holdings: Holdings) -> Encoding:
        rows, (situation, princes, hand, hand_size, privileges) = self._rows, holdings
        total, lacks, is_known = situation.total, 0, hand is not _UNKNOWN
        each = (privileges,) * len(hand)
        for row, lack in map(
            self._people, situation.contexts, princes, hand, each, situation.guests
        ):
            total += row
            lacks += lack
        if situation.can_build:
            no_guests = situation.guests is NO_GUESTS
            total += self._wonder(situation.city, lacks, privileges, is_known, no_guests)
        total += rows[f.HAND_SIZE] * hand_size
        if is_known:
            total += rows[f.HAND_KNOWN]
        if privileges:
            total += rows[f.PRIVILEGES[privileges - 1]]
        if (surplus := hand_size - situation.owed - HAND_LIMIT) > 0:
            total += rows[f.OVER_THE_LIMIT] * surplus
        return Encoding(situation.points, situation.stage, total)

    def _best_wonder(
        self, city: City, lacks: int, privileges: int, hand_known: bool, no_guests: bool
    ) -> int:
        rows, total = self._rows, 0
        islands = [(Lack.on(place, lacks), tolls) for place, tolls in city.without_wonder]
        if not islands:
            return 0
        peoples, _cards, tolls = min([(x.peoples, x.cards, -tolls) for x, tolls in islands])
        if peoples < len(f.WONDER_LACKS):
            total += rows[f.WONDER_LACKS[peoples]] - rows[f.TOLLS_BY_LACK[peoples]] * tolls
        if 0 < (cards := min([lack.cards for lack, _tolls in islands])) < FAR:
            total += rows[f.CARDS_TO_WONDER[cards - 1]]
        if not no_guests:
            peoples = min([lack.not_waiting + max(lack.peoples - 2, 0) for lack, _tolls in islands])
            total += rows[f.WONDER_WITH_GUESTS[peoples]] if peoples < 2 else 0
        if hand_known:
            short, tolls = min([(lack.not_in_hand, -tolls) for lack, tolls in islands])
            if (means := f.means(short, privileges)) is not None:
                total += rows[f.CAN_WONDER[means]] - rows[f.CAN_WONDER_TOLLS[means]] * tolls
        return total
