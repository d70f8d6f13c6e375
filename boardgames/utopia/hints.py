"""Words a plan as instructions, and explains what it achieves."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from boardgames.core.descriptions import Advice, Instruction, foreseeable
from boardgames.core.i18n import _, ngettext
from boardgames.core.state import Event, Played
from boardgames.utopia import events as e
from boardgames.utopia import moves as m
from boardgames.utopia import prospects, words
from boardgames.utopia.events import Reason
from boardgames.utopia.material import (
    PEOPLES,
    PRINCES_PER_MONUMENT,
    RECALL_POINTS,
    WONDER_POINTS,
    People,
)
from boardgames.utopia.move_text import instruction
from boardgames.utopia.state import UtopiaState
from boardgames.utopia.table import Table

MOST_PROSPECTS = 2
_PEOPLES_NEAR_A_WONDER = 3


def advise(steps: Sequence[Played], names: Sequence[str]) -> Advice:
    start = steps[0].before
    assert isinstance(start, UtopiaState)
    instructions = []
    for move, run in groupby(steps, key=lambda step: step.move):
        alike = tuple(run)
        instructions.append(
            Instruction(instruction(move, len(alike), start.table.board, names), alike)
        )
    reasons = Reasons(steps, names)
    return Advice(tuple(instructions), " ".join(reasons.sentences()), " ".join(reasons.warnings()))


class Reasons:
    """Explains a plan from its events, and from the table before and after it."""

    def __init__(self, steps: Sequence[Played], names: Sequence[str]) -> None:
        foreseen = [foreseeable(step) for step in steps]
        start, end = steps[0].before, foreseen[-1][1]
        assert isinstance(start, UtopiaState)
        assert isinstance(end, UtopiaState)
        self._before, self._after = start.table, end.table
        self._seat, self._names = start.to_move, names
        self._moves = [step.move for step in steps]
        self._events = [event for events, _after in foreseen for event in events]

    def sentences(self) -> list[str]:
        found = [
            *self._buildings(),
            *self._points(),
            *self._prestige(),
        ]
        if prospects.has_later_turn(self._after):
            found += islice(_prospects(self._before, self._after, self._events), MOST_PROSPECTS)
        return found or list(self._quiet_move())

    def warnings(self) -> list[str]:
        return prospects.warnings(self._after, self._seat, self._names)

    def _buildings(self) -> Iterator[str]:
        for n, event in enumerate(self._events):
            if isinstance(event, e.MonumentBuilt):
                yield self._monument(event, self._events[:n])
            elif isinstance(event, e.WonderBuilt):
                sentence = _("The wonder scores {points}.")
                if prospects.has_later_turn(self._after):
                    sentence = _(
                        "The wonder scores {points} now, and a toll for every later monument on "
                        "{island}."
                    )
                points = words.points(WONDER_POINTS)
                yield sentence.format(points=points, island=words.island(event.island))

    def _monument(self, built: e.MonumentBuilt, earlier: Sequence[object]) -> str:
        places, moves = {built.district}, 0
        for event in reversed(earlier):
            if arrival(event) in [(built.people, place) for place in places]:
                moves += 1
                places |= {event.origin} if isinstance(event, e.PrincesMoved) else set()
        gathered = ngettext(
            "That makes three {people} in {district}, enough for {monument}.",
            "{n} moves bring three {people} to {district}, enough for {monument}.",
            moves,
        )
        sentence = (
            gathered
            if moves
            else _("You have three {people} in {district}, enough for {monument}.")
        )
        value = self._after.prestige(built.people)
        if prospects.is_ending(self._after):
            worth = ngettext(
                "a monument that scores {n} point in the last scoring",
                "a monument that scores {n} points in the last scoring",
                value,
            )
        else:
            worth = ngettext(
                "a monument that scores {n} point each round",
                "a monument that scores {n} points each round",
                value,
            )
        return sentence.format(
            n={2: _("Two"), 3: _("Three"), 4: _("Four")}.get(moves, moves),
            people=words.people(built.people),
            district=words.district(self._before.board, built.district),
            monument=worth.format(n=value),
        )

    def _points(self) -> Iterator[str]:
        scored = [event for event in self._events if isinstance(event, e.Scored)]
        if recalls := [event.points for event in scored if event.reason is Reason.RECALL]:
            sentence = ngettext(
                "The recall scores {points}.", "The {n} recalls score {points}.", len(recalls)
            )
            yield sentence.format(n=len(recalls), points=words.points(sum(recalls)))
        payments: Counter[tuple[int, Reason]] = Counter()
        for event in scored:
            if event.reason in (Reason.WONDER_TOLL, Reason.HOSTING):
                payments[event.seat, event.reason] += event.points
        for (seat, reason), points in payments.items():
            if reason is Reason.HOSTING:
                sentence = _("{name} scores {points} as the monument’s owner.")
            elif seat == self._seat:
                sentence = _("Your wonder scores {points} in toll.")
            else:
                sentence = _("{name}’s wonder scores {points} in toll.")
            yield sentence.format(points=words.points(points), name=self._names[seat])

    def _prestige(self) -> Iterator[str]:
        """Explain the new scale for older monuments. A new one is given its final worth."""
        before, after = self._before, self._after
        changes: Counter[int] = Counter()
        for owner, people in before.monuments.values():
            changes[owner] += after.prestige(people) - before.prestige(people)
        for seat in sorted(changes, key=lambda seat: seat != self._seat):
            if seat == self._seat:
                more = _("The change in prestige raises your income by {n}.")
                less = _("The change in prestige lowers your income by {n}.")
            else:
                more, less = _("{name}’s income rises by {n}."), _("{name}’s income falls by {n}.")
            if change := changes[seat]:
                yield (more if change > 0 else less).format(n=abs(change), name=self._names[seat])
        built = {event.people for event in self._events if isinstance(event, e.MonumentBuilt)}
        moved = (move.people for move in self._moves if isinstance(move, m.Raise | m.Disgrace))
        for people in dict.fromkeys(moved):
            if (
                people not in built
                and not any(changes.values())
                and prospects.has_later_turn(after)
            ):
                yield _("Monuments of the {people} are then worth {n}.").format(
                    people=words.people(people), n=after.prestige(people)
                )

    def _quiet_move(self) -> Iterator[str]:
        """Explain a plan that gains nothing at once, where the position gives a reason."""
        match move := self._moves[0]:
            case m.Dismiss():
                yield _("You have no prince left for any waiting guest.")
            case m.Discard() if not self._before.princes[self._seat][move.people]:
                yield _("You have no {people} on the board for that card to move.").format(
                    people=words.people(move.people)
                )


def arrival(event: object) -> tuple[People, str] | None:
    """Return the people and the district of the prince that an event places, if it does."""
    match event:
        case e.GuestWelcomed():
            return event.guest.people, event.district
        case e.PrincesMoved():
            return event.people, event.destination
        case e.PrinceAdded():
            return event.people, event.district
    return None


def _prospects(before: Table, after: Table, events: Sequence[Event]) -> Iterator[str]:
    """Explain what the princes that a plan leaves on the board are good for."""
    seat = before.to_move
    said = {""}
    for people, district in dict.fromkeys(filter(None, map(arrival, events))):
        sentence = _group(after, seat, people, district)
        if district in after.princes[seat][people] and sentence not in said:
            said.add(sentence)
            yield sentence.format(
                n=after.princes[seat][people].count(district),
                people=words.people(people),
                monument=words.monument(people),
                prince=words.princes(people),
                district=words.district(after.board, district),
                worth=after.prestige(people),
                points=words.points(RECALL_POINTS),
            )
    for island in after.board.islands:
        had, has = (prospects.peoples_on(table, seat, island) for table in (before, after))
        is_open = island not in after.wonders and after.bases_left(seat)
        if is_open and had < has and has >= _PEOPLES_NEAR_A_WONDER:
            some = _("You then have {n} of the 5 peoples for the wonder of {island}.")
            every = _("You then have every people for the wonder of {island}.")
            yield (some if has < len(PEOPLES) else every).format(n=has, island=words.island(island))


def _group(table: Table, seat: int, people: People, district: str) -> str:
    places, monument = table.princes[seat][people], table.monuments.get(district)
    if monument is not None and monument.people is people:
        return _(
            "Later you can play a card to recall {prince} from the monument in {district}, for "
            "{points}."
        )
    if not prospects.can_build(table, seat, people):
        return ""
    if monument is None and places.count(district) >= PRINCES_PER_MONUMENT:
        return _(
            "You then have {n} {people} in {district}, enough for a monument with an income of "
            "{worth}."
        )
    if monument is None and places.count(district) > 1:
        return _(
            "You then have two {people} in {district}. With a third, you can build a monument "
            "with an income of {worth}."
        )
    if any(place in table.board.routes[district] for place in places):
        return _(
            "You then have {prince} in {district}, only one step away from other {people} of yours."
        )
    return ""
