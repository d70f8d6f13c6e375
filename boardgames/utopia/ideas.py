"""Names the ideas in a turn of cards, for the nudge and the answer of a puzzle."""

from collections.abc import Iterator, Sequence

from boardgames.core.descriptions import Idea, foreseeable
from boardgames.core.i18n import _, ngettext
from boardgames.core.state import Played, State
from boardgames.utopia import events as e
from boardgames.utopia import moves as m
from boardgames.utopia import prospects, words
from boardgames.utopia.legal import buildings
from boardgames.utopia.material import PEOPLES, Monument, People
from boardgames.utopia.state import UtopiaState
from boardgames.utopia.table import Table

_MOST_SURPRISING_FIRST = (
    "unbuilt",
    "own-disgrace",
    "spare-prince",
    "wonder-first",
    "new-monument",
    "foreign-raise",
    "anywhere",
    "fetch",
    "short-cut",
    "second-building",
    "scale",
    "disgrace",
    "own-toll",
    "wonder",
    "walk",
    "visit",
    "new-raise",
    "monument",
    "sail",
    "privilege",
)
_MANY_CHANGES = 3
"""With so many changes of prestige, the scale is what a turn is about."""


def ideas(steps: Sequence[Played]) -> list[Idea]:
    found = [idea for n in range(len(steps)) for idea in _Step(steps, n).ideas()]
    return sorted(found, key=lambda idea: _MOST_SURPRISING_FIRST.index(idea.name))


def _table(state: State) -> Table:
    assert isinstance(state, UtopiaState)
    return state.table


class _Step:
    """Finds the ideas of one step from the moves before and after it."""

    def __init__(self, steps: Sequence[Played], n: int) -> None:
        self._step, self._seat = steps[n], steps[n].seat
        self._start, self._table = _table(steps[0].before), _table(steps[n].before)
        self._end = _table(foreseeable(steps[-1])[1])
        self._earlier = [step.move for step in steps[:n]]
        self._later = [step.move for step in steps[n + 1 :]]

    def ideas(self) -> Iterator[Idea]:
        yield from self._whole_turn()
        match move := self._step.move:
            case m.BuildWonder():
                yield from self._wonder(move)
            case m.BuildMonument():
                yield from self._monument(move)
            case m.ReturnPrince():
                yield from self._giving_up(move)
            case m.MovePrinces():
                yield from self._moving(move)
            case m.AddAtMonument() | m.Recall():
                yield from self._at_a_monument(move)
            case m.Raise() | m.Disgrace():
                yield from self._prestige(move)
            case m.AddAnywhere():
                yield self._idea(
                    "anywhere",
                    _("Three cards are a high price, unless they bring the one prince you lack."),
                    _("Three cards put the missing prince just where he is needed."),
                )
            case m.UsePrivilege():
                yield self._idea(
                    "privilege",
                    _("You lack {card}. Or do you?"),
                    _("A privilege supplies {card} that your hand lacks."),
                    card=words.cards(move.people),
                )

    def _idea(self, name: str, nudge: str, reason: str, **parts: object) -> Idea:
        move, board = self._step.move, self._table.board
        if people := getattr(move, "people", None):
            parts["people"] = words.people(people)
        if district := getattr(move, "district", getattr(move, "destination", None)):
            parts["district"] = words.district(board, district)
        return Idea(name, self._step, nudge.format(**parts), reason.format(**parts))

    def _whole_turn(self) -> Iterator[Idea]:
        move = self._step.move
        building, change = (m.BuildMonument, m.BuildWonder), (m.Raise, m.Disgrace)
        if isinstance(move, building) and sum(isinstance(x, building) for x in self._earlier) == 1:
            yield self._idea(
                "second-building",
                _("Your cards are enough for two buildings, if you waste none of them."),
                _("The same hand pays for a second building."),
            )
        is_first = isinstance(move, change) and not any(
            isinstance(x, change) for x in self._earlier
        )
        if is_first and (n := 1 + sum(isinstance(x, change) for x in self._later)) >= _MANY_CHANGES:
            yield self._idea(
                "scale",
                _("Look at the scale. Which order do you want, and how do you get there?"),
                _("It is the first of {n} changes that put the scale in a better order."),
                n=n,
            )

    def _giving_up(self, move: m.ReturnPrince) -> Iterator[Idea]:
        island = self._table.board.island_of[move.district]
        kept = {*self._table.districts_with(self._seat, move.people, island)} - {move.district}
        for later in (x for x in self._later if getattr(x, "people", None) is move.people):
            if getattr(later, "origin", getattr(later, "district", None)) in kept:
                yield self._idea(
                    "spare-prince",
                    _("A wonder takes one of your {people}. Which one can you best do without?"),
                    _("The wonder takes the prince in {district}, as another is still needed."),
                )

    def _wonder(self, move: m.BuildWonder) -> Iterator[Idea]:
        board = self._table.board
        sites = [x.district for x in self._later if isinstance(x, m.BuildMonument)]
        if toll := sum(
            board.districts[d].value for d in sites if board.island_of[d] is move.island
        ):
            yield self._idea(
                "wonder-first",
                _("A wonder can earn more than its 6 points in the turn in which it is built."),
                _("The wonder comes before the monument, and so takes {points} in toll for it."),
                points=words.points(toll),
            )
        if missing := len(PEOPLES) - prospects.peoples_on(self._start, self._seat, move.island):
            yield self._idea(
                "wonder",
                ngettext(
                    "You are one prince from the wonder of {island}.",
                    "You are {n} princes from the wonder of {island}.",
                    missing,
                ),
                _("The steps before it bring all five peoples together on {island}."),
                n=missing,
                island=words.island(move.island),
            )

    def _monument(self, move: m.BuildMonument) -> Iterator[Idea]:
        for toll in (event for event in self._step.events if isinstance(event, e.Scored)):
            if toll.seat == self._seat:
                yield self._idea(
                    "own-toll",
                    _("Your wonder takes a toll from you too. Where would that pay the most?"),
                    _("Your own wonder makes the monument in {district} pay {points} at once."),
                    points=words.points(toll.points),
                )
        if any(getattr(earlier, "people", None) is move.people for earlier in self._earlier):
            yield self._idea(
                "monument",
                _("Your cards are enough for a monument in this turn. Which people can gather?"),
                _("The moves of the {people} score nothing, but the monument after them does."),
            )

    def _moving(self, move: m.MovePrinces) -> Iterator[Idea]:
        people, there = move.people, move.destination
        ready = m.BuildMonument(people, move.origin)
        if ready in buildings(self._table) and ready not in self._later:
            yield self._idea(
                "unbuilt",
                _("Not every monument that you can build is worth its three princes just there."),
                _("These princes could build where they stand, but they do more by moving on."),
            )
        onward = (x for x in self._later if isinstance(x, m.MovePrinces) and x.count > move.count)
        if any((x.people, x.origin) == (people, there) for x in onward):
            yield self._idea(
                "fetch",
                _("One card can move two princes. Could one of your {people} fetch another?"),
                _("This prince joins another in {district}, and one card then moves them both."),
            )
        if m.Recall(people, there) in self._later and there in self._start.monuments:
            yield self._idea(
                "walk",
                _("Your {people} can be recalled at any of their monuments, whoever owns it."),
                _("The move leads to the monument in {district}, where a recall scores."),
            )
        if there not in self._table.board.map.neighbours(move.origin):
            yield self._idea(
                "sail",
                _("The shortest way for your {people} is not always by land."),
                _("By sea, {district} is only one card away."),
            )

    def _at_a_monument(self, move: m.AddAtMonument | m.Recall) -> Iterator[Idea]:
        if move.district not in self._start.monuments:
            is_recall = isinstance(move, m.Recall)
            yield self._idea(
                "new-monument",
                _("A monument brings more than income, even in the turn in which it is built."),
                _("The monument in {district} is new, but a recall already scores there.")
                if is_recall
                else _("The monument in {district} is new, but it already brings a prince."),
            )
        elif isinstance(move, m.Recall):
            return
        elif m.Recall(move.people, move.district) in self._later:
            yield self._idea(
                "visit",
                _("A prince need not stay at a monument for long."),
                _("The prince comes to {district} only to be recalled."),
            )
        else:
            yield self._idea(
                "short-cut",
                _("There are more {people} in your court. Where could they come in?"),
                _("The monument in {district} brings a new prince to the board for one card."),
            )

    def _prestige(self, move: m.Raise | m.Disgrace) -> Iterator[Idea]:
        is_own = self._owns(self._end, move.people)
        if isinstance(move, m.Disgrace) and is_own:
            yield self._idea(
                "own-disgrace",
                _("Do not spare a people just because you own one of its monuments."),
                _("You own a monument of the {people}, but their fall lifts all that were below."),
            )
        elif isinstance(move, m.Disgrace):
            yield self._idea(
                "disgrace",
                _("Raising is not the only way up the scale."),
                _("When the {people} fall, every people below them rises a step."),
            )
        elif not is_own:
            yield self._idea(
                "foreign-raise",
                _("Whenever a people rises, another one falls. It need not be yours that rises."),
                _("You own no monument of the {people}, but their rise pushes the {other} down."),
                other=words.people(self._table.scale[self._table.prestige(move.people)]),
            )
        elif not self._owns(self._start, move.people):
            yield self._idea(
                "new-raise",
                _("The scale also counts for a monument that you have yet to build."),
                _("Your new monument of the {people} scores in this round, at their new prestige."),
            )

    def _owns(self, table: Table, people: People) -> bool:
        return Monument(self._seat, people) in table.monuments.values()
