"""Encodes a seat for the model of `master`: the usual rows, and those of `master_features`."""

from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import accumulate
from typing import NamedTuple

from boardgames.core.neural_network import Rows
from boardgames.utopia.ai import features as f
from boardgames.utopia.ai import master_features as mf
from boardgames.utopia.ai.city import City, PeopleContext, WonderSites
from boardgames.utopia.ai.distances import CACHE_SIZE, FAR, Placement, Places
from boardgames.utopia.ai.encoder import (
    BYTES_PER_ISLAND,
    CardUses,
    Encoder,
    Lacks,
    Situation,
    Situations,
    best_toll,
)
from boardgames.utopia.material import CARDS_TO_DISGRACE, LAST_ROUND, RECALL_POINTS, Island
from boardgames.utopia.table import Table

USUAL_EXTRAS, USUAL_GROWTH = 3, 2.5
"""What a seat scores in a round besides its income, and by how much that income grows."""
_SOON = 2
_MOST_SITES = 4
_CACHED_CITIES = 256

Gains = tuple[int, ...]
"""The most that no card, one card and so on can add to a seat's lead by moving one people."""


@dataclass(frozen=True, eq=False, slots=True)
class ScaleContext(PeopleContext):
    gains: Gains
    majority: int
    """How many more monuments of the people the seat has than any rival."""


_shared_context = lru_cache(maxsize=4096)(ScaleContext)


def quarters_left(points: int, income: int, end_score: int) -> int:
    """Return the least of `QUARTERS_LEFT` in which a seat should reach the end score, or more."""
    for quarters in reversed(mf.QUARTERS_LEFT):
        rounds = quarters / 4
        if points + rounds * (income + USUAL_EXTRAS + USUAL_GROWTH * (rounds + 1) / 2) >= end_score:
            return quarters
    return mf.QUARTERS_LEFT[0] + 2


class MasterSituations(Situations):
    """Tells the periods apart by how long the game will still last, and not by its rounds."""

    def __init__(self, rows: Rows) -> None:
        super().__init__(rows)
        self._scales = lru_cache(_CACHED_CITIES)(self._scale_of_all)
        self._gains = lru_cache(_CACHED_CITIES)(partial(_scale, rows))

    def _compute(self, table: Table, city: City) -> list[Situation]:
        situations = super()._compute(table, city)
        for situation, (contexts, total) in zip(situations, self._scales(city), strict=True):
            period, part = divmod(situation.stage, f.FEATURES.parts)
            part += f.FEATURES.parts * (len(situations) > 2)
            situation.stage = period * mf.FEATURES.parts + part
            situation.contexts = contexts
            situation.total += total
        return situations

    def _race_of_all(
        self, city: City, round_: int, scores: tuple[int, ...], first: int, last: int
    ) -> tuple[int, list[tuple[int, int]]]:
        _usual_period, races = super()._race_of_all(city, round_, scores, first, last)
        rows, points, seats = self._rows, [own for own, _total in races], range(len(races))
        left = min([quarters_left(points[s], city.income[s], city.end_score) for s in seats])
        if max(points) >= city.end_score or round_ >= LAST_ROUND:
            period, left = mf.LAST_PERIOD, 0
        elif left in mf.QUARTERS_LEFT:
            period = mf.OPENING_PERIODS + mf.QUARTERS_LEFT.index(left)
        else:
            period = min(round_, mf.OPENING_PERIODS) - 1
        time = rows[mf.ROUNDS_LEFT] * left + rows[mf.LAST_QUARTERS] * max(4 - left, 0)
        finals = [points[s] + city.income[s] * left // 4 for s in seats]
        totals = []
        for seat, (_points, total) in enumerate(races):
            total += time + rows[mf.INCOME] * city.income[seat]
            lead = finals[seat] - max(finals[:seat] + finals[seat + 1 :])
            by_cap = mf.FINAL_LEAD if lead > 0 else mf.FINAL_ARREARS
            for cap, row in zip(mf.FINAL_CAPS, by_cap, strict=True):
                total += rows[row] * min(abs(lead), cap)
            totals.append(total)
        standing = sorted(seats, key=lambda s: (points[s], scores[s], s == first, s != last))
        totals[standing[-1]] += rows[mf.NEXT_FIRST]
        totals[standing[0]] += rows[mf.NEXT_LAST]
        return period, list(zip(points, totals, strict=True))

    def _scale_of_all(self, city: City) -> list[tuple[tuple[ScaleContext, ...], int]]:
        """Return each seat's contexts, and the row sum of what it can gain on the scale."""
        found, rivals = [], len(city.contexts) - 1
        for seat, contexts in enumerate(city.contexts_in_order):
            others = city.contexts_in_order[:seat] + city.contexts_in_order[seat + 1 :]
            leads = [
                mf.SIXTHS * c.owned - mf.SIXTHS * (len(c.homes) - c.owned) // rivals
                for c in sorted(contexts, key=lambda context: context.prestige)
            ]
            total, gains = self._gains(tuple(leads))
            with_gains = [
                _shared_context(
                    *(c.distances, c.homes, c.free, c.prestige, c.owned, c.tolls),
                    gains[c.prestige - 1],
                    max(c.owned - max([other[people].owned for other in others]), 0),
                )
                for people, c in enumerate(contexts)
            ]
            found.append((tuple(with_gains), total))
        return found


def _scale(rows: Rows, leads: tuple[int, ...]) -> tuple[int, list[Gains]]:
    """Return a row sum and each place's gains. `leads` are in monuments, from the bottom up."""
    gains, by_means = [], []
    for place, lead in enumerate(leads):
        raises = [0, *accumulate([lead - above for above in leads[place + 1 :]])]
        raises += [0] * (len(leads) - len(raises))
        disgrace = sum(leads[:place]) - lead * place
        by_means.append((raises[1], raises[2], disgrace))
        raises[CARDS_TO_DISGRACE] = max(raises[CARDS_TO_DISGRACE], disgrace)
        gains.append(tuple(accumulate(raises, max)))
    total = 0
    for means, amounts in enumerate(zip(*by_means, strict=True)):
        total += rows[mf.GAINS[means]] * sum([amount for amount in amounts if amount > 0])
        total += rows[mf.BEST_GAINS[means]] * max(amounts)
    return total, gains


def _prospects(rows: Rows, context: PeopleContext, places: Places, placement: Placement) -> int:
    """Return the row sum of what some princes of one people may come to."""
    distances, total = context.distances, 0
    cards, sites = placement.monument
    if not context.free:
        return rows[mf.IDLE_PRINCES] * len(places)
    share = mf.ISLANDS // len(distances.islands)
    by_cards = mf.NEXT_GUEST[min(len(places), len(mf.NEXT_GUEST)) - 1]
    reach = distances.reach(places, context.homes, 2)
    for island, steps in zip(distances.islands.values(), placement.to_islands, strict=True):
        if (price := distances.cards_to(reach, island & context.free)) < len(by_cards):
            total += rows[by_cards[price]]
            total += rows[mf.PRESTIGE_WITH_NEXT_GUEST[price]] * context.prestige
        if steps < len(mf.ISLANDS_NEAR):
            total += rows[mf.ISLANDS_NEAR[steps]]
    total *= share
    if cards <= _SOON:
        total += rows[mf.SITES_SOON] * min(sites.bit_count(), _MOST_SITES)
        if context.homes:
            total += rows[mf.SOON_WITH_OWN] * context.owned
            total += rows[mf.SOON_WITH_RIVALS] * (len(context.homes) - context.owned)
    for toll, charged in context.tolls:
        if princes := sum([distances.bits[place] & charged > 0 for place in places]):
            total += rows[mf.UNDER_OWN_WONDER if toll > 0 else mf.UNDER_RIVAL_WONDER] * princes
    return total


class _Uses(NamedTuple):
    """What the further features of a people's cards depend on."""

    gains: Gains
    price: int
    for_building: int
    """The sixths that a new monument would score in this round."""
    at_home: int
    has_home: bool
    princes: int


def _most_points(uses: _Uses, cards: int, least: int = 0) -> int:
    """Estimate the sixths that one people's cards could score now, less `least` for each card."""
    gains, price, for_building, at_home, has_home, _princes = uses

    def without_building(cards: int, at_home: int, has_home: bool) -> int:
        best = 0
        for on_scale, gain in enumerate(gains[: cards + 1]):
            recalled = min(cards - on_scale, at_home)
            added = (cards - on_scale - recalled) // 2 * has_home
            points = gain + mf.SIXTHS * RECALL_POINTS * (recalled + added)
            best = max(best, points - least * (on_scale + recalled + 2 * added))
        return best

    best = without_building(cards, at_home, has_home)
    if price <= cards and price < FAR:
        best = max(best, for_building - least * price + without_building(cards - price, 0, True))
    return best


def _cards(rows: Rows, uses: _Uses, cards: int, privileges: int) -> int:
    """Return the row sum of what one people's cards could score."""
    gains, most = uses.gains, len(uses.gains) - 1
    gain, points = gains[min(cards, most)], _most_points(uses, cards)
    total = (
        rows[mf.SCALE_STAKE] * gains[CARDS_TO_DISGRACE]
        + rows[mf.SCALE_GAIN[0]] * gain
        + rows[mf.SCALE_GAIN[1]] * (gains[min(cards + 1, most)] - gain)
        + rows[mf.POINTS_IN_HAND] * points
        + rows[mf.POINTS_A_CARD_SHORT[privileges]] * (_most_points(uses, cards + 1) - points)
        + rows[mf.GOOD_POINTS_IN_HAND] * _most_points(uses, cards, mf.SIXTHS)
    )
    if uses.princes and 0 < uses.price <= len(mf.CARDS_FOR_PRICE[0]):
        total += rows[mf.CARDS_FOR_PRICE[uses.princes - 1][uses.price - 1][min(cards, 3)]]
    return total


class MasterEncoder(Encoder):
    last_stages = tuple(
        mf.LAST_PERIOD * mf.FEATURES.parts + first + f.ALL_PLAYED for first in (0, f.FEATURES.parts)
    )

    def __init__(self, rows: Rows) -> None:
        super().__init__(rows)
        self._situations = MasterSituations(rows)
        self._further_cards = lru_cache(4 * CACHE_SIZE)(partial(_cards, rows))

    def _encode_cards(self, uses: CardUses, cards: int, privileges: int) -> int:
        usual, further = uses
        total = super()._encode_cards(usual, cards, privileges)
        return total + self._further_cards(further, cards, privileges)

    def _encode_pieces(
        self, context: PeopleContext, places: Places
    ) -> tuple[int, CardUses, tuple[int, ...]]:
        assert isinstance(context, ScaleContext)
        rows, placement = self._rows, context.placement(places)
        total, usual, to_islands = super()._encode_pieces(context, places)
        for by_prestige in mf.MAJORITIES[: context.majority]:
            total += rows[by_prestige[context.prestige - 1]]
        if places:
            total += _prospects(rows, context, places, placement)
        price, sites = placement.monument
        for_building = mf.SIXTHS * (context.prestige + best_toll(context, sites))
        further = _Uses(
            *(context.gains, price, for_building, placement.at_home, bool(context.homes)),
            min(len(places), len(mf.CARDS_FOR_PRICE)),
        )
        return total, (usual, further), to_islands

    def _whole_hand(self, size: int, owed: int, privileges: int, is_known: bool) -> int:
        kept = min(max(size - owed, 0), len(mf.HAND_SIZES) - 1)
        total = super()._whole_hand(size, owed, privileges, is_known)
        return total + self._rows[mf.HAND_SIZES[kept]]

    def _best_wonder(
        self, sites: WonderSites, lacks: Lacks, privileges: int, hand_known: bool, no_guests: bool
    ) -> int:
        rows = self._rows
        total = super()._best_wonder(sites, lacks, privileges, hand_known, no_guests)
        amounts = lacks.to_bytes(BYTES_PER_ISLAND * len(Island), "little")
        starts = [BYTES_PER_ISLAND * place for place, _tolls in sites]
        (peoples, cards), *others = sorted([(amounts[n + 1], amounts[n]) for n in starts])
        if 0 < peoples <= len(mf.WONDER_PRICES) and cards <= len(mf.WONDER_PRICES[0]):
            total += rows[mf.WONDER_PRICES[peoples - 1][cards - 1]]
        if others and others[0][0] < len(mf.SECOND_WONDER):
            total += rows[mf.SECOND_WONDER[others[0][0]]]
        return total
