"""The features of a seat apart from its princes and cards: the race, and the turns to come."""

from dataclasses import dataclass

from boardgames.core.network import Rows
from boardgames.utopia.evaluator import features as f
from boardgames.utopia.evaluator import turns
from boardgames.utopia.evaluator.city import City, Ground, city_of
from boardgames.utopia.material import PEOPLES, WINNING_SCORE, Island
from boardgames.utopia.table import Step, Table

Guests = tuple[tuple[Island, ...], ...]
"""By people, the island of each waiting guest."""
NO_GUESTS: Guests = ((),) * len(PEOPLES)

_LATE_SCORE = 35
_MOST_SLACK = 36
_MOST_KEPT = 1024


@dataclass(eq=False, slots=True)
class Situation:
    city: City
    grounds: tuple[Ground, ...]
    guests: Guests
    """Those that the seat may yet choose from."""
    can_build: bool
    owed: int
    points: int
    """With this round's scoring."""
    stage: int
    total: int


class Situations:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        self._kept: dict[tuple[object, ...], list[Situation]] = {}

    def of(self, table: Table) -> list[Situation]:
        """By seat."""
        city = city_of(table)
        key = (
            *(city, table.round, table.step, table.to_move, table.acted, table.waiting),
            *(table.named_by, table.surprised, *table.scores, *table.standing, *table.owed),
        )
        if (situations := self._kept.get(key)) is None:
            if len(self._kept) == _MOST_KEPT:
                self._kept.clear()
            situations = self._kept[key] = self._work_out(table, city)
        return situations

    def _work_out(self, table: Table, city: City) -> list[Situation]:
        rows, situations = self._rows, []
        points = list(map(int.__add__, table.scores, city.income))
        is_last = max(points) >= WINNING_SCORE or table.is_last_round
        period = f.LAST_PERIOD if is_last else min(table.round, f.LAST_PERIOD) - 1
        in_round = self._welcoming(table) if table.phase == 1 else self._playing(table)
        for seat, (part, guests, total) in enumerate(in_round):
            total += rows[f.PERIODS[period]] + rows[f.PARTS[part]] + self._race(city, points, seat)
            total += rows[f.FIRST] if seat == table.standing[0] else 0
            total += rows[f.LAST] if seat == table.standing[-1] else 0
            situation = Situation(
                city=city,
                grounds=tuple(city.grounds[seat].values()),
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
        rows, extras, found = self._rows, turns.extra_guests(table), []
        waiting = tuple(
            [tuple([g.island for g in table.waiting if g.people is p]) for p in PEOPLES]
        )
        for seat, ordinary in enumerate(turns.guests_to_come(table, one_is_owed=any(extras))):
            total = rows[f.GUESTS_TO_COME] * ordinary + rows[f.EXTRA_GUEST] * extras[seat]
            if ordinary and seat not in table.surprised:
                total += rows[f.SURPRISE_LEFT]
            if table.step is Step.PLACE_SURPRISE and seat == table.to_move:
                total += rows[f.SURPRISE_DRAWN]  # not who it is: that was hidden a moment ago
            found.append((f.WELCOMING, waiting if ordinary or extras[seat] else NO_GUESTS, total))
        return found

    def _playing(self, table: Table) -> list[tuple[int, Guests, int]]:
        rows, queue, found = self._rows, turns.still_to_play(table), []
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
        slack = min(max(WINNING_SCORE - max(points), 0), _MOST_SLACK)
        total = (
            rows[f.RIVALS[len(points) - 2]]
            + rows[f.FREE_SITES] * city.free_sites
            + rows[f.SLACK] * slack
            + rows[f.NEAR_THE_END] * min(max(own - _LATE_SCORE, 0), _MOST_SLACK)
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
