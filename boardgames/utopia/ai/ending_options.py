"""The parts of a last turn: what each people's princes can achieve, and how the scale can end up.

These parts touch each other only through the cards, the bases, the sites and the wonders. So each
is searched alone, which adds their sizes where a search of whole turns would multiply them.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import ge, le
from typing import NamedTuple

from boardgames.core.state import Move
from boardgames.utopia import moves as m
from boardgames.utopia.map import Board
from boardgames.utopia.material import (
    CARDS_TO_ADD_ANYWHERE,
    HOSTING_POINTS,
    PEOPLES,
    PRINCES_PER_MONUMENT,
    PRINCES_PER_PEOPLE,
    RECALL_POINTS,
    Island,
    People,
)
from boardgames.utopia.table import Table

Districts = tuple[str, ...]
Gains = tuple[int, ...]
"""The points that each seat gains. A rival's are negative, so that more is always better."""

_NEVER = 99
"""More cards than a hand can hold."""


class Option(NamedTuple):
    """One thing that the mover can achieve with the princes of one people."""

    cards: int
    gains: Gains
    monuments: Districts
    wonders: tuple[Island, ...]
    """The wonders for which a prince is given, in order."""
    moves: tuple[Move, ...]
    """Here a `ReturnPrince` stands for the people's share in the next wonder."""


class ScaleOption(NamedTuple):
    prestige: tuple[int, ...]
    cards: tuple[int, ...]
    """Like `prestige`, this has a number for each of `PEOPLES`."""
    moves: tuple[Move, ...]


def can_pay(cards: Sequence[int], hand: Sequence[int], privileges: int) -> bool:
    """Return whether a hand covers so many cards of each people."""
    lacking = sum(
        [needed - held for needed, held in zip(cards, hand, strict=True) if needed > held]
    )
    return lacking <= privileges and sum(cards) <= sum(hand)


@lru_cache(maxsize=8)
def scale_options(
    scale: tuple[People, ...], hand: tuple[int, ...], privileges: int
) -> list[ScaleOption]:
    """Return each order that the scale can be given, with each cheapest way to pay for it."""
    layers: list[dict[tuple[tuple[People, ...], tuple[int, ...]], tuple[Move, ...]]]
    layers = [{} for _cards in range(sum(hand) + 1)]
    layers[0][scale, (0,) * len(hand)] = ()
    prices: dict[tuple[People, ...], list[tuple[int, ...]]] = {}
    options = []
    for layer in layers:
        for (order, cards), moves in layer.items():
            known = prices.setdefault(order, [])
            if any(all(map(le, price, cards)) for price in known):
                continue
            known.append(cards)
            options.append(ScaleOption(tuple([order.index(p) + 1 for p in PEOPLES]), cards, moves))
            for move, after in _changes_of(order):
                paid = _plus(cards, PEOPLES.index(move.people), move.cost)
                if can_pay(paid, hand, privileges):
                    layers[sum(paid)].setdefault((after, paid), (*moves, move))
    return options


@lru_cache(maxsize=128)
def _changes_of(order: tuple[People, ...]) -> list[tuple[m.CardMove, tuple[People, ...]]]:
    changes: list[tuple[m.CardMove, tuple[People, ...]]] = []
    for place, people in enumerate(order):
        below, above = order[:place], order[place + 1 :]
        if above:
            changes.append((m.Raise(people), (*below, above[0], people, *above[1:])))
        if below:
            changes.append((m.Disgrace(people), (people, *below, *above)))
    return changes


def _plus(numbers: tuple[int, ...], place: int, more: int) -> tuple[int, ...]:
    return (*numbers[:place], numbers[place] + more, *numbers[place + 1 :])


@lru_cache(maxsize=16)
def _steps_on(board: Board) -> dict[str, dict[str, int]]:
    """Return the cards that take one prince from each district to each other one."""
    steps = {origin: {origin: 0} for origin in board.routes}
    for origin, found in steps.items():
        reached = [origin]
        for here in reached:
            for there in board.routes[here]:
                if there not in found:
                    found[there] = found[here] + 1
                    reached.append(there)
    return steps


def wonders_in_reach(table: Table, hand: Sequence[int]) -> tuple[Island, ...]:
    """Return the islands to which the mover can bring a prince of each people."""
    seat, steps = table.to_move, _steps_on(table.board)

    def cards_to(island: Island, people: People) -> int:
        starts = [(0, place) for place in table.princes[seat][people]]
        starts += [(1, home) for home in table.monuments_of(people)]
        goals = table.board.districts_on[island]
        ways = [cards + steps[start][goal] for cards, start in starts for goal in goals]
        return min([CARDS_TO_ADD_ANYWHERE, *ways])

    return tuple(
        island
        for island in table.board.islands
        if island not in table.wonders
        and can_pay([cards_to(island, p) for p in PEOPLES], hand, table.privileges[seat])
    )


_Position = tuple[Districts, Districts, tuple[Island, ...], Gains]
"""The princes, the new monuments, the new wonders and the gains."""


class PrinceSearch:
    """Finds the options of one people, by the number of cards that they take."""

    def __init__(self, table: Table, people: People, wonders: tuple[Island, ...]) -> None:
        self._table, self._people, self._wonders = table, people, wonders
        self._seat, self._board = table.to_move, table.board
        self._steps, self._moves = _steps_on(table.board), table.board.moves.cards[people]
        self._homes = tuple(table.monuments_of(people))
        self._bases, self._most_monuments = (
            table.bases_left(self._seat),
            table.monuments_left(people),
        )
        self._to_score = lru_cache(maxsize=None)(self._cards_to_score)
        self.nodes = 0
        self.is_complete = True

    def options(self, most_cards: int, budget: int) -> list[Option]:
        """Return all options but those for which another is as good in every respect."""
        places = self._table.princes[self._seat][self._people]
        layers: list[dict[_Position, tuple[Move, ...]]] = [{} for _ in range(most_cards + 1)]
        layers[0][places, (), (), (0,) * self._board.players] = ()
        positions: dict[object, list[Gains]] = {}
        results: dict[object, list[Gains]] = {}
        options = []
        for cards, layer in enumerate(layers):
            left = most_cards - cards
            share = self.nodes + (budget - self.nodes) // max(left, 1)
            waiting = sorted(layer.items(), key=self._promise)
            while waiting:
                position, moves = waiting.pop()
                places, monuments, wonders, gains = position
                if not _is_new(positions.setdefault(position[:3], []), gains):
                    continue
                if _is_new(results.setdefault((monuments, wonders), []), gains):
                    options.append(Option(cards, gains, monuments, wonders, moves))
                waiting += [(after, (*moves, move)) for move, after in self._buildings(position)]
                if left and self.nodes > share:
                    self.is_complete = False
                elif left:
                    for move, after in self._card_moves(position, left):
                        self.nodes += 1
                        layers[cards + move.cost].setdefault(after, (*moves, move))
        return options

    def _promise(self, entry: tuple[_Position, object]) -> int:
        """Guess how good a position is. This decides which are followed if not all can be."""
        places, monuments, wonders, gains = entry[0]
        together = len(places) - len(set(places))
        return sum(gains) + gains[self._seat] + 9 * len(monuments + wonders) + 3 * together

    def _buildings(self, position: _Position) -> Iterator[tuple[Move, _Position]]:
        places, monuments, wonders, gains = position
        if len(monuments) + len(wonders) >= self._bases:
            return
        for district in dict.fromkeys(places):
            site = self._board.districts[district]
            if site.island in self._wonders and site.island not in wonders:
                after = _without(places, district, 1), monuments, (*wonders, site.island), gains
                yield m.ReturnPrince(self._people, district), after
            if (
                places.count(district) >= PRINCES_PER_MONUMENT
                and len(monuments) < self._most_monuments
                and district not in self._table.monuments
                and district not in monuments
            ):
                wonder = self._seat if site.island in wonders else None
                toll = self._award(gains, self._table.wonders.get(site.island, wonder), site.value)
                left = _without(places, district, PRINCES_PER_MONUMENT)
                built = tuple(sorted((*monuments, district)))
                yield m.BuildMonument(self._people, district), (left, built, wonders, toll)

    def _card_moves(self, position: _Position, left: int) -> Iterator[tuple[m.CardMove, _Position]]:
        """Yield the moves whose prince may still be used up with the cards that are `left`."""
        places, monuments, wonders, gains = position
        prebuilt, to_score = self._moves, self._to_score(monuments, wonders)
        may_build = len(monuments) < min(self._most_monuments, self._bases - len(wonders))

        def is_useful(district: str, others: Districts, cards: int) -> bool:
            return to_score[district] <= cards or (
                may_build and self._cards_to_gather(district, others) <= cards
            )

        for origin in dict.fromkeys(places):
            for count, moves in enumerate((prebuilt.move_one, prebuilt.move_two), 1):
                if places.count(origin) >= count:
                    staying = _without(places, origin, count)
                    for move in moves[origin]:
                        to = move.destination
                        if is_useful(to, staying + (to,) * (count - 1), left - 1):
                            moved = tuple(sorted(staying + (to,) * count))
                            yield move, (moved, monuments, wonders, gains)
            if origin in self._homes or origin in monuments:
                scored = _plus(gains, self._seat, RECALL_POINTS)
                yield prebuilt.recall[origin], (_without(places, origin, 1), *position[1:3], scored)
        if len(places) == PRINCES_PER_PEOPLE:
            return
        adds: list[m.AddAtMonument | m.AddAnywhere]
        adds = [prebuilt.add_at_monument[home] for home in self._homes + monuments]
        if left >= CARDS_TO_ADD_ANYWHERE:
            adds += prebuilt.add_anywhere
        for add in adds:
            if is_useful(add.district, places, left - add.cost):
                added = tuple(sorted((*places, add.district)))
                yield add, (added, monuments, wonders, self._after_hosting(add, gains))

    def _after_hosting(self, add: m.AddAtMonument | m.AddAnywhere, gains: Gains) -> Gains:
        monument = self._table.monuments.get(add.district)
        pays = type(add) is m.AddAtMonument or self._board.adding_anywhere_pays_owner
        if pays and monument and monument.owner != self._seat:
            return self._award(gains, monument.owner, HOSTING_POINTS)
        return gains

    def _award(self, gains: Gains, seat: int | None, points: int) -> Gains:
        if seat is None:
            return gains
        return _plus(gains, seat, points if seat == self._seat else -points)

    def _cards_to_score(self, monuments: Districts, wonders: tuple[Island, ...]) -> dict[str, int]:
        """Return the cards that it takes to recall a prince, or to bring him to a wonder."""
        goals = [(1, home) for home in self._homes + monuments]
        for island in self._wonders:
            if island not in wonders:
                goals += [(0, district) for district in self._board.districts_on[island]]
        return {
            start: min([cards + steps[goal] for cards, goal in goals], default=_NEVER)
            for start, steps in self._steps.items()
        }

    def _cards_to_gather(self, district: str, others: Districts) -> int:
        """Return at most the cards that it takes for a prince to be joined by two more.

        Princes who are added at a monument do not count, as a recall there would be as near.
        """
        steps = self._steps[district]
        nearest, second, *_rest = sorted([_NEVER, _NEVER, *[steps[other] for other in others]])
        return min(second, CARDS_TO_ADD_ANYWHERE + min(nearest, CARDS_TO_ADD_ANYWHERE))


def _without(places: Districts, district: str, count: int) -> Districts:
    first = places.index(district)
    return places[:first] + places[first + count :]


def _is_new(known: list[Gains], gains: Gains) -> bool:
    """Add gains to those that are known, unless one of these is as good."""
    for other in known:
        if all(map(ge, other, gains)):
            return False
    known.append(gains)
    return True
