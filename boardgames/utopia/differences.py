"""Names the ways in which the positions after two plans differ."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from operator import itemgetter

from boardgames.core.descriptions import Difference, foreseeable
from boardgames.core.i18n import _, ngettext
from boardgames.core.state import Played
from boardgames.utopia import prospects, words
from boardgames.utopia.ai.distances import FAR
from boardgames.utopia.material import (
    PEOPLES,
    PRINCES_PER_MONUMENT,
    RECALL_POINTS,
    Island,
    Monument,
    People,
    cards_in,
)
from boardgames.utopia.state import UtopiaState
from boardgames.utopia.table import Table

MONUMENT_IN_REACH, WONDER_IN_REACH = 3, 4
"""A way that takes more cards than these is not worth naming."""

_Weighted = tuple[float, str]
"""A phrase, after roughly the points that it is worth. These only decide what is named first."""


def differences(
    ours: Sequence[Played], theirs: Sequence[Played], names: Sequence[str]
) -> list[Difference]:
    one, other = (foreseeable(steps[-1])[1] for steps in (ours, theirs))
    assert isinstance(one, UtopiaState)
    assert isinstance(other, UtopiaState)
    found = []
    for is_gain, better, worse in ((True, one, other), (False, other, one)):
        lead = _Advantages(better, worse, ours[0].seat, names)
        found += [(worth, Difference(text, is_gain)) for worth, text in lead.own()]
        found += [
            (w, Difference(t, is_gain, is_sentence=True)) for w, t in lead.rivals(is_gain=is_gain)
        ]
    return [each for _worth, each in sorted(found, key=itemgetter(0), reverse=True)]


class _Advantages:
    """Finds all in which one position is better for a seat than another."""

    def __init__(
        self, better: UtopiaState, worse: UtopiaState, seat: int, names: Sequence[str]
    ) -> None:
        self._tables = self._better, self._worse = better.table, worse.table
        self._cards = Counter(cards_in(better.hands[seat])) - Counter(cards_in(worse.hands[seat]))
        self._seat, self._names = seat, names
        self._is_ending = any(map(prospects.is_ending, self._tables))

    def own(self) -> Iterator[_Weighted]:
        yield from self._points()
        better, worse, seat = self._better, self._worse, self._seat
        if better.surprised != worse.surprised and seat in better.surprised:
            yield 3, _("a guest from the bag")
        if not all(map(prospects.has_later_turn, self._tables)):
            return
        for island in better.board.islands:
            yield from self._wonder(island)
        for people in PEOPLES:
            yield from self._people(people)
        if (n := better.privileges[seat] - worse.privileges[seat]) > 0:
            yield 2.5 * n, ngettext("a privilege", "{n} privileges", n).format(n=n)
        if self._cards:
            cards = words.mixed_cards(self._cards.elements())
            yield 0.7 * self._cards.total(), _("{cards} in hand").format(cards=cards)

    def rivals(self, *, is_gain: bool) -> Iterator[_Weighted]:
        """Yield sentences about the plan, which is the better position only if `is_gain`."""
        better, worse, seat = self._better, self._worse, self._seat
        yield from self._end_of_game(is_gain=is_gain)
        for rival, name in enumerate(self._names[: len(better.scores)]):
            if rival == seat:
                continue
            if (n := self._score(worse, rival) - self._score(better, rival)) > 0:
                less, more = _("{name} scores {points} less."), _("{name} scores {points} more.")
                yield n, (less if is_gain else more).format(name=name, points=words.points(n))
            if (n := worse.income(rival) - better.income(rival)) > 0 and not self._is_ending:
                less, more = _("{name}’s income is {n} lower."), _("{name}’s income is {n} higher.")
                yield 2 * n, (less if is_gain else more).format(name=name, n=n)
        if better.surprised != worse.surprised and seat in worse.surprised:
            spared, given = _("No rival gets an extra guest."), _("A rival gets an extra guest.")
            yield 2, spared if is_gain else given
        if better.named_by == seat == worse.named_by and better.to_move != worse.to_move:
            yield from self._extra_guest(is_gain=is_gain)
        for threat in prospects.threats(worse, seat):
            if threat.guest is not None and threat.guest not in better.waiting:
                taken = _("You take the guest that {name} needs for {building}.")
                left = _("You leave the guest that {name} needs for {building}.")
                parts = {"name": self._names[threat.rival], "building": threat.title}
                yield 3.5, (taken if is_gain else left).format(**parts)

    def _score(self, table: Table, seat: int) -> int:
        return prospects.totals(table)[seat] if self._is_ending else table.scores[seat]

    def _points(self) -> Iterator[_Weighted]:
        better, worse, seat = self._better, self._worse, self._seat
        if (n := self._score(better, seat) - self._score(worse, seat)) > 0:
            phrase = _("{points} in the final score") if self._is_ending else "{points}"
            yield 1.5 * n, phrase.format(points=words.points(n))
        if (n := better.income(seat) - worse.income(seat)) > 0 and not self._is_ending:
            yield 3 * n, _("{points} of income").format(points=words.points(n))

    def _end_of_game(self, *, is_gain: bool) -> Iterator[_Weighted]:
        """Say so if only one position ends the game. That is good for whoever then leads."""
        seat = self._seat
        for table, other in (self._tables, self._tables[::-1]):
            if prospects.is_ending(table) and not prospects.is_ending(other):
                points = prospects.totals(table)
                leader = max(table.standing, key=points.__getitem__)
                if (leader == seat) != (table is self._better):
                    continue
                if leader == seat:
                    ends = _("As the scale stands, the game ends with you in the lead.")
                    goes_on = _("You pass up ending the game in the lead.")
                else:
                    ends = _("As the scale stands, the game ends with {name} in the lead.")
                    goes_on = _("You keep the game from ending with {name} in the lead.")
                is_plan = (table is self._better) == is_gain
                yield 30, (ends if is_plan else goes_on).format(name=self._names[leader])

    def _extra_guest(self, *, is_gain: bool) -> Iterator[_Weighted]:
        points = prospects.totals(self._better)
        behind, ahead = self._better.to_move, self._worse.to_move
        if points[behind] < points[ahead]:
            good = _(
                "The extra guest goes to {behind}, who trails {ahead} by {points}, counting income."
            )
            bad = _(
                "The extra guest goes to {ahead}, who leads {behind} by {points}, counting income."
            )
            gap = words.points(points[ahead] - points[behind])
            names = {"behind": self._names[behind], "ahead": self._names[ahead]}
            yield 1, (good if is_gain else bad).format(points=gap, **names)

    def _wonder(self, island: Island) -> Iterator[_Weighted]:
        better, worse, seat = self._better, self._worse, self._seat
        wonder = _("the wonder of {island}").format(island=words.island(island))
        if better.wonders.get(island) == seat and island not in worse.wonders:
            yield 10, wonder
        if island in better.wonders or island in worse.wonders or not better.bases_left(seat):
            return
        has, had = (prospects.peoples_on(table, seat, island) for table in self._tables)
        near, far = (prospects.cards_to_wonder(table, seat, island) for table in self._tables)
        if has > had and has >= len(PEOPLES) - 2:
            phrase = _("{n} of the 5 peoples for {building}")
            yield has * 0.7, phrase.format(n=has, building=wonder)
        elif near < far and near <= WONDER_IN_REACH and has >= had:
            yield 3 - near / 3, _shorter_way(wonder, near, far)

    def _people(self, people: People) -> Iterator[_Weighted]:
        """Yield the greatest advantage in one people's monuments and princes."""
        better, worse, seat = self._better, self._worse, self._seat
        own = Monument(seat, people)
        built, unbuilt = (list(t.monuments.values()).count(own) for t in self._tables)
        if built > unbuilt:
            yield 4 + better.prestige(people), words.monument(people)
        if built != unbuilt:  # The princes have gone into the monument.
            return
        (size, district), (smaller, _where) = (
            prospects.largest_group(table, seat, people) for table in self._tables
        )
        near, far = (prospects.cards_to_monument(table, seat, people) for table in self._tables)
        at_home, away = (_at_home(table, seat, people) for table in self._tables)
        more = len(better.princes[seat][people]) - len(worse.princes[seat][people])
        value = better.prestige(people)
        if size > max(smaller, 1):
            phrase = _("two {people} together in {district} (prestige {n})")
            if size == PRINCES_PER_MONUMENT:
                phrase = _("three {people} together in {district} (prestige {n})")
            place = words.district(better.board, district)
            yield (
                size + value / 5,
                phrase.format(people=words.people(people), district=place, n=value),
            )
        elif near < far and near <= MONUMENT_IN_REACH:
            yield 3 - near / 2 + value / 5, _shorter_way(words.monument(people), near, far)
        elif at_home > away:
            phrase = _("{princes} whom you can recall for {points}")
            princes, points = words.princes(people, n := at_home - away), RECALL_POINTS * n
            yield 1.2 * n, phrase.format(princes=princes, points=words.points(points))
        elif (steps := _gap(better, seat, people)) < _gap(worse, seat, people):
            phrase = ngettext(
                "two {people} only a step apart", "two {people} only {n} steps apart", steps
            )
            yield 1, phrase.format(people=words.people(people), n=steps)
        elif more > 0 and better.wonders == worse.wonders:
            phrase = _("{princes} on the board (prestige {n})")
            yield more + value / 10, phrase.format(princes=words.princes(people, more), n=value)
        elif size and value > worse.prestige(people) and not built:
            phrase = _("prestige {n} for your {people}")
            yield size / 2, phrase.format(n=value, people=words.people(people))


def _gap(table: Table, seat: int, people: People) -> int:
    """Return the steps between the seat's two nearest princes of a people. Together counts as 1."""
    places, routes = table.princes[seat][people], table.board.routes
    pairs = list(combinations(places, 2))
    if any(one == other or other in routes[one] for one, other in pairs):
        return 1
    return 2 if any(set(routes[one]) & set(routes[other]) for one, other in pairs) else FAR


def _at_home(table: Table, seat: int, people: People) -> int:
    return sum(map(table.monuments_of(people).__contains__, table.princes[seat][people]))


def _shorter_way(building: str, near: int, far: int) -> str:
    if far >= FAR:
        phrase = ngettext(
            "a way to {building} in {n} card", "a way to {building} in {n} cards", near
        )
    else:
        phrase = ngettext(
            "a shorter way to {building} ({n} card, not {other})",
            "a shorter way to {building} ({n} cards, not {other})",
            near,
        )
    return phrase.format(building=building, n=near, other=far)
