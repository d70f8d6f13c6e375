"""Describes each seat of a position to the model."""

from collections.abc import Container
from functools import lru_cache, partial
from typing import NamedTuple

from boardgames.core.network import Encoding, Rows
from boardgames.utopia.evaluator import features as f
from boardgames.utopia.evaluator.atlas import CACHE_SIZE, FAR, Places
from boardgames.utopia.evaluator.city import City
from boardgames.utopia.evaluator.peoples import Lack, survey_people
from boardgames.utopia.evaluator.situations import NO_GUESTS, Situation, Situations
from boardgames.utopia.material import HAND_LIMIT, PEOPLES
from boardgames.utopia.state import UtopiaState

_UNKNOWN = (-1,) * len(PEOPLES)


class Holdings(NamedTuple):
    """All that a seat's survey depends on. Tuples go by people."""

    situation: Situation
    princes: tuple[Places, ...]
    hand: tuple[int, ...]
    hand_size: int
    privileges: int


class Surveyor:
    """Each part of a description is kept, as a search meets it again and again."""

    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        self._situations = Situations(rows)
        self._people = lru_cache(CACHE_SIZE)(partial(survey_people, rows))
        self._wonder = lru_cache(CACHE_SIZE)(self._best_wonder)

    def holdings(self, state: UtopiaState, known: Container[int]) -> list[Holdings]:
        """By seat. Only the hands of the `known` seats are looked at, beyond their sizes."""
        table, found = state.table, []
        for seat, situation in enumerate(self._situations.of(table)):
            cards, princes = tuple(state.hands[seat].values()), tuple(table.princes[seat].values())
            hand = cards if seat in known else _UNKNOWN
            found.append(Holdings(situation, princes, hand, sum(cards), table.privileges[seat]))
        return found

    def surveys(self, state: UtopiaState, known: Container[int]) -> list[Encoding]:
        return list(map(self.survey, self.holdings(state, known)))

    def survey(self, holdings: Holdings) -> Encoding:
        rows, (situation, princes, hand, hand_size, privileges) = self._rows, holdings
        total, lacks, is_known = situation.total, 0, hand is not _UNKNOWN
        each = (privileges,) * len(hand)
        for row, lack in map(
            self._people, situation.grounds, princes, hand, each, situation.guests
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
