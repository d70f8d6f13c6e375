"""Encodes each seat of a position as a sum of the model's feature rows.

A position is also evaluated just as a turn ends, before the table has named the next player.
"""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, ClassVar, NamedTuple

from boardgames.core.neural_network import Encoding, Rows
from boardgames.utopia.ai import features as f
from boardgames.utopia.ai.city import City, PeopleContext, WonderSites, city_of
from boardgames.utopia.ai.distances import CACHE_SIZE, FAR, Distances, Placement, Places
from boardgames.utopia.material import (
    CARDS_TO_DISGRACE,
    HAND_LIMIT,
    LAST_ROUND,
    PEOPLES,
    WINNING_SCORE,
    Guest,
    Island,
    People,
)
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
_CACHED_SITUATIONS = 256


@lru_cache(maxsize=256)
def _by_people(waiting: tuple[Guest, ...]) -> Guests:
    islands: dict[People, tuple[Island, ...]] = dict.fromkeys(PEOPLES, ())
    for people, island in waiting:
        islands[people] += (island,)
    return tuple(islands.values())


def _period(round_: int, best_score: int, end: int) -> int:
    """Return the round as the model counts it. It has learned from games to the printed score.

    While the end of a longer game is far off, every round counts as one of the middle game.
    """
    if best_score >= end or round_ >= LAST_ROUND:
        return f.LAST_PERIOD
    is_far_off = end > WINNING_SCORE and end - best_score > _MOST_SLACK
    return min(round_, _MIDDLE_ROUND if is_far_off else f.LAST_PERIOD) - 1


@dataclass(eq=False, slots=True)
class Situation:
    """A seat's features apart from its princes and cards: the race, and the turns to come."""

    contexts: tuple[PeopleContext, ...]
    guests: Guests
    """The guests that the seat may yet choose from."""
    wonder_sites: WonderSites
    """The islands on which the seat could build a wonder."""
    owed: int
    points: int
    """The seat's score with this round's scoring added."""
    stage: int
    total: int


class Situations:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        self._cache: dict[tuple[object, ...], list[Situation]] = {}
        self._races = lru_cache(_CACHED_SITUATIONS)(self._race_of_all)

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
        period, races = self._races(
            city, table.round, tuple(table.scores), table.standing[0], table.standing[-1]
        )
        in_round = self._welcoming(table) if table.phase == 1 else self._playing(table)
        for seat, (part, guests, total) in enumerate(in_round):
            points, race = races[seat]
            situation = Situation(
                city.contexts_in_order[seat],
                guests,
                city.without_wonder if city.bases_left[seat] > 0 else (),
                table.owed[seat],
                points,
                period * f.FEATURES.parts + part,
                total + rows[f.PARTS[part]] + race,
            )
            situations.append(situation)
        return situations

    def _race_of_all(
        self, city: City, round_: int, scores: tuple[int, ...], first: int, last: int
    ) -> tuple[int, list[tuple[int, int]]]:
        """Return the period, and each seat's points and row sum, whoever's turn it is."""
        rows, points = self._rows, list(map(int.__add__, scores, city.income))
        period = _period(round_, max(points), city.end_score)
        totals = [rows[f.PERIODS[period]] + self._race(city, points, s) for s in range(len(points))]
        totals[first] += rows[f.FIRST]
        totals[last] += rows[f.LAST]
        return period, list(zip(points, totals, strict=True))

    def _welcoming(self, table: Table) -> list[tuple[int, Guests, int]]:
        rows, extras, found = self._rows, extra_guests(table), []
        waiting = _by_people(table.waiting)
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


Lacks = int
"""What a wonder on each island still takes. Each amount is one byte, so that lacks can be added.

An island's amounts are the cards, the peoples, how many of those cards are not in the hand, and
how many of those peoples have no guest waiting.
"""
BYTES_PER_ISLAND = 4
_MOST_ISLANDS = len(Island)


@lru_cache(maxsize=CACHE_SIZE)
def _lacks(
    distances: Distances, to_islands: tuple[int, ...], cards: int, guests: tuple[Island, ...]
) -> Lacks:
    amounts: list[int] = []
    for island, steps in zip(distances.islands, to_islands, strict=True):
        amounts += steps, steps > 0, max(steps - cards, 0), steps > 0 and island not in guests
    return int.from_bytes(amounts, "little")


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
    if toll := best_toll(context, sites):
        total += rows[(f.TOLL_TO_GAIN if toll > 0 else f.TOLL_TO_PAY)[cards > _SOON]] * abs(toll)
    return total


def best_toll(context: PeopleContext, sites: int) -> int:
    """Return the toll of the best of these sites. One below 0 goes to a rival."""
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
        price = distances.cards_to(reach, distances.islands[island] & context.free)
        cards = min(cards, price + (others == 1))  # a second guest is less sure than a card
    if cards < len(f.CARDS_WITH_GUEST):
        total += rows[f.CARDS_WITH_GUEST[cards]]
        total += rows[f.PRESTIGE_WITH_GUEST[cards]] * context.prestige
    return total


CardUses = tuple[Any, ...]
"""All that the worth of a people's cards depends on. Many positions share one."""


def _cards(rows: Rows, uses: CardUses, cards: int, privileges: int) -> int:
    price, pair, at_home, near_home, princes, prestige, owned, homes = uses
    total = 0
    if price < FAR and (means := f.means(price - cards, privileges)) is not None:
        total += rows[f.CAN_BUILD[means]] + rows[f.CAN_BUILD_CARDS[means]] * price
        total += rows[f.CAN_BUILD_PRESTIGE[means]] * prestige
    if not cards:
        return total
    total += rows[f.CARDS[min(cards, 5) - 1]]
    if princes:
        total += rows[f.CARDS_WITH_PRINCES[princes > 1]] * cards
        total += rows[f.CAN_PAIR] * (0 < pair <= cards)
    if homes:
        at_once = min(cards, at_home)
        after_a_move = max(min(cards - at_once - 1, near_home), 0)
        total += rows[f.CAN_RECALL[0]] * at_once + rows[f.CAN_RECALL[1]] * after_a_move
        total += rows[f.CARDS_WITH_HOME] * cards + rows[f.ADD_AND_RECALL] * ((cards - at_once) // 2)
        total += rows[f.CAN_RAISE] * (min(cards, len(PEOPLES) - prestige) * owned)
        if cards >= CARDS_TO_DISGRACE:
            total += rows[f.CAN_DISGRACE] * (max(homes - 2 * owned, 0) * (prestige - 1))
    return total


_UNKNOWN = (-1,) * len(PEOPLES)


class Holdings(NamedTuple):
    """All that a seat's encoding depends on. The tuples have one item for each people."""

    situation: Situation
    princes: tuple[Places, ...]
    hand: tuple[int, ...]
    hand_size: int
    privileges: int


Change = tuple[int, Places, int]
"""The index of a people, where a seat's princes of it then stand, and the cards of it spent."""


class Encoder:
    """Encodes positions. It caches each part, because a search meets the same ones many times."""

    last_stages: ClassVar[tuple[int, ...]] = (f.LAST_PERIOD * f.FEATURES.parts + f.ALL_PLAYED,)
    """The stages in which nothing is left of the game but its last scoring."""

    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        self._situations = Situations(rows)
        self._people = lru_cache(CACHE_SIZE)(self._encode_people)
        self._pieces = lru_cache(CACHE_SIZE)(self._encode_pieces)
        self._cards = lru_cache(CACHE_SIZE)(self._encode_cards)
        self._wonder = lru_cache(CACHE_SIZE)(self._best_wonder)
        self._hand = cache(self._whole_hand)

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
        situation, princes, hand, hand_size, privileges = holdings
        total, lacks, is_known = situation.total, 0, hand is not _UNKNOWN
        each = (privileges,) * len(hand)
        for row, lack in map(
            self._people, situation.contexts, princes, hand, each, situation.guests
        ):
            total += row
            lacks += lack
        if situation.wonder_sites:
            no_guests = situation.guests is NO_GUESTS
            total += self._wonder(situation.wonder_sites, lacks, privileges, is_known, no_guests)
        total += self._hand(hand_size, situation.owed, privileges, is_known)
        return Encoding(situation.points, situation.stage, total)

    def totals_after(
        self, holdings: Holdings, situation: Situation, changes: Iterable[Change]
    ) -> list[int]:
        """Return the row sum in a new situation after each change alone. The hand must be known."""
        _before, princes, hand, hand_size, privileges = holdings
        contexts, guests, each = situation.contexts, situation.guests, (privileges,) * len(hand)
        peoples = list(map(self._people, contexts, princes, hand, each, guests))
        all_rows, all_lacks = situation.total, 0
        for row, lack in peoples:
            all_rows += row
            all_lacks += lack
        totals, sites = [], situation.wonder_sites
        for people, places, spent in changes:
            old_row, old_lack = peoples[people]
            row, lack = self._encode_people(
                contexts[people], places, hand[people] - spent, privileges, guests[people]
            )
            total = all_rows - old_row + row
            if sites:
                lacks = all_lacks - old_lack + lack
                total += self._wonder(sites, lacks, privileges, True, guests is NO_GUESTS)
            totals.append(total + self._hand(hand_size - spent, situation.owed, privileges, True))
        return totals

    def _encode_people(
        self,
        context: PeopleContext,
        places: Places,
        cards: int,
        privileges: int,
        guests: tuple[Island, ...],
    ) -> tuple[int, Lacks]:
        """Return one people's row sum and lacks. `guests` are those still on offer."""
        total, uses, to_islands = self._pieces(context, places)
        if guests:
            total += _guests(self._rows, context, places, guests)
        if cards < 0:
            cards = 0
        else:
            total += self._cards(uses, cards, privileges)
        return total, _lacks(context.distances, to_islands, cards, guests)

    def _encode_pieces(
        self, context: PeopleContext, places: Places
    ) -> tuple[int, CardUses, tuple[int, ...]]:
        """Return what does not depend on cards and guests: a row sum, and what cards are for."""
        placement, princes = context.placement(places), len(places)
        total = _monuments(self._rows, context) + _princes(self._rows, context, placement, princes)
        uses = (
            *(placement.monument.cards, placement.pair, placement.at_home, placement.near_home),
            *(min(princes, 2), context.prestige, context.owned, len(context.homes)),
        )
        return total, uses, placement.to_islands

    def _encode_cards(self, uses: CardUses, cards: int, privileges: int) -> int:
        return _cards(self._rows, uses, cards, privileges)

    def _whole_hand(self, size: int, owed: int, privileges: int, is_known: bool) -> int:
        rows = self._rows
        total = rows[f.HAND_SIZE] * size + rows[f.HAND_KNOWN] * is_known
        if privileges:
            total += rows[f.PRIVILEGES[privileges - 1]]
        return total + rows[f.OVER_THE_LIMIT] * max(size - owed - HAND_LIMIT, 0)

    def _best_wonder(
        self, sites: WonderSites, lacks: Lacks, privileges: int, hand_known: bool, no_guests: bool
    ) -> int:
        rows, total = self._rows, 0
        amounts = lacks.to_bytes(BYTES_PER_ISLAND * _MOST_ISLANDS, "little")
        by_peoples, by_hand, fewest_cards, with_guests = [], [], FAR, len(PEOPLES)
        for place, tolls in sites:
            start = BYTES_PER_ISLAND * place
            cards, peoples, not_in_hand, not_waiting = amounts[start : start + BYTES_PER_ISLAND]
            by_peoples.append((peoples, cards, -tolls))
            by_hand.append((not_in_hand, -tolls))
            if cards < fewest_cards:
                fewest_cards = cards
            if not no_guests:
                with_guests = min(with_guests, not_waiting + max(peoples - 2, 0))
        peoples, _cards, tolls = min(by_peoples)
        if peoples < len(f.WONDER_LACKS):
            total += rows[f.WONDER_LACKS[peoples]] - rows[f.TOLLS_BY_LACK[peoples]] * tolls
        if 0 < fewest_cards < FAR:
            total += rows[f.CARDS_TO_WONDER[fewest_cards - 1]]
        if with_guests < len(f.WONDER_WITH_GUESTS):
            total += rows[f.WONDER_WITH_GUESTS[with_guests]]
        if hand_known:
            short, tolls = min(by_hand)
            if (means := f.means(short, privileges)) is not None:
                total += rows[f.CAN_WONDER[means]] - rows[f.CAN_WONDER_TOLLS[means]] * tolls
        return total
