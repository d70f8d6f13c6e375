"""Names the ideas in a row of actions, for the nudge and the answer of a puzzle."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from boardgames.core.descriptions import Idea
from boardgames.core.i18n import _, ngettext
from boardgames.core.state import Played
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers import words
from boardgames.settlers.goods import HELD, Good, goods_of
from boardgames.settlers.hints import PlannedAction, planned_actions

E = TypeVar("E")

_MOST_SURPRISING_FIRST = (
    "own-raze",
    "sacrifice",
    "feature-first",
    "count-last",
    "refresh",
    "no-house",
    "copy",
    "foundation",
    "last-use",
    "stepping-stone",
    "deal",
    "samurai",
    "hoard",
    "rival",
    "new-action",
    "new-goods",
    "raze-hand",
    "supply",
    "exchange",
)


def ideas(steps: Sequence[Played]) -> list[Idea]:
    actions = planned_actions(steps)
    found = [idea for n in range(len(actions)) for idea in _Action(actions, n).ideas()]
    return sorted(found, key=lambda idea: _MOST_SURPRISING_FIRST.index(idea.name))


def _events(actions: Iterable[PlannedAction], kind: type[E]) -> list[E]:
    return [event for action in actions for event in action.events if isinstance(event, kind)]


def _cards(actions: Iterable[PlannedAction], kind: type[e.CardEvent]) -> list[str]:
    return [event.card for event in _events(actions, kind)]


class _Action:
    """Finds the ideas of one action from the actions before and after it."""

    def __init__(self, actions: Sequence[PlannedAction], n: int) -> None:
        self._action, self._earlier, self._later = actions[n], actions[:n], actions[n + 1 :]
        self._cards = self._action.before.table.set_up.cards

    def ideas(self) -> Iterator[Idea]:
        action = [self._action]
        for card in _cards(action, e.Built):
            yield from self._building(card)
        for card in _cards(action, e.Activated):
            yield from self._using(card)
        for given_up in _events(action, e.GivenUp):
            yield from () if given_up.was_foundation else self._giving_up(given_up.card)
        for razed in _events(action, e.LocationRazed):
            yield self._razing(razed)
        yield from self._other_move()

    def _idea(self, name: str, nudge: str, reason: str, card: str = "", **parts: object) -> Idea:
        if card:
            parts["card"] = words.mention(self._cards[card])
        return Idea(name, self._action.steps[0], nudge.format(**parts), reason.format(**parts))

    def _needed_goods(self) -> str:
        """Return the goods of this action that the later ones could not do without, in words."""
        gained, seat = self._action.gained(), self._action.seat
        needed: list[Good] = []
        for good in HELD:
            supplies = [later.after.table.empires[seat].supply[good] for later in self._later]
            needed += [good] * (gained[good] - min(supplies, default=gained[good]))
        return words.goods(goods_of(needed)) if needed else ""

    def _building(self, card: str) -> Iterator[Idea]:
        design = self._cards[card].design
        if times := _cards(self._later, e.Triggered).count(card):
            yield self._idea(
                "feature-first",
                _("A feature rewards only what you do after building it."),
                ngettext(
                    "{card} is built early enough to reward a later step.",
                    "{card} is built early enough to reward {n} later steps.",
                    times,
                ),
                card,
                n=times,
            )
        built = [self._cards[earlier] for earlier in _cards(self._earlier, e.Built)]
        standing = self._action.after.table.empires[self._action.seat].locations
        if any(x.key in standing and {*x.counts_as} & {*self._cards[card].counts} for x in built):
            yield self._idea(
                "count-last",
                _("One of your cards counts locations. When would it find the most?"),
                _("{card} waits until there is more for it to count."),
                card,
            )
        if card in _cards(self._later, e.Activated):
            yield self._idea(
                "new-action",
                _("An action location can be used in the round in which it is built."),
                _("{card} is built, and then put to work at once."),
                card,
            )
        elif card in _cards(self._later, e.GivenUp) and not design.when:
            yield self._idea(
                "stepping-stone",
                _("Some cards cost a location. It need not be one that stands in your empire yet."),
                _("{card} is built first, so that it can be given up for another card."),
                card,
            )
        if goods := self._needed_goods():
            yield self._idea(
                "new-goods",
                _("Some cards pay for the next one. Look at what they give as they are built."),
                _("The later steps need {goods} from building {card}."),
                card,
                goods=goods,
            )

    def _using(self, card: str) -> Iterator[Idea]:
        kinds = set(map(type, p.every_part(self._cards[card].design.effect)))
        if card in _cards(self._later, e.GivenUp):
            yield self._idea(
                "last-use",
                _("A location that has done its work can make room for another."),
                _("{card} is used first, and given up only afterwards."),
                card,
            )
        for refreshed in _cards([self._action], e.Refreshed):
            yield self._idea(
                "refresh",
                _("Which of your actions would be worth doing all over again?"),
                _("That makes {card} usable again."),
                refreshed,
            )
        if p.BuildWithoutHouse in kinds:
            yield self._idea(
                "no-house",
                _("Not every house has to be paid for with a location."),
                _("{card} builds without costing you a location."),
                card,
            )
        if p.CopyProduction in kinds:
            yield self._idea(
                "copy",
                _("A production can pay once more. Which one, and when?"),
                _("{card} makes a production pay once more."),
                card,
            )
        if p.LayFoundation in kinds:
            yield self._idea(
                "foundation",
                _("A card that you cannot afford may still carry a better one."),
                _("{card} turns a hand card into a foundation."),
                card,
            )
        if goods := self._needed_goods():
            yield self._idea(
                "supply",
                _("An action that scores little may pay for one that scores more."),
                _("The later steps need {goods} from {card}."),
                card,
                goods=goods,
            )

    def _giving_up(self, card: str) -> Iterator[Idea]:
        if not self._cards[card].is_common:
            yield self._idea(
                "sacrifice",
                _("Even a faction location can be worth giving up."),
                _("{card} is a faction location, but it has to make room."),
                card,
            )

    def _razing(self, razed: e.LocationRazed) -> Idea:
        if razed.holder == self._action.seat:
            return self._idea(
                "own-raze",
                _("Your empire holds goods that you have not counted. Look at its raze fields."),
                _("You raze your own {card}, and its goods are worth more than it is."),
                razed.card,
            )
        return self._idea(
            "rival",
            _("Not all the goods within your reach are on your side of the table."),
            _("Razing {card} brings you the goods in its raze field."),
            razed.card,
        )

    def _other_move(self) -> Iterator[Idea]:
        goods = self._needed_goods()
        match move := self._action.move:
            case m.MakeDeal():
                yield self._idea(
                    "deal",
                    _("A faction card need not be built to be of use in this very round."),
                    _("{card} does more as a deal than as a card to build."),
                    move.card,
                )
            case m.Raze() if goods and _cards([self._action], e.HandCardRazed):
                yield self._idea(
                    "raze-hand",
                    _("Not every hand card is worth building. Look at the raze fields."),
                    _("The later steps need {goods} from razing {card}."),
                    move.card,
                    goods=goods,
                )
            case m.HoardGood() | m.TuckCard():
                yield self._idea(
                    "hoard",
                    _("What you do not spend may still score at the end."),
                    _("What lies on {card} or under it scores at the end."),
                    move.under if isinstance(move, m.TuckCard) else move.card,
                )
            case m.PutSamurai():
                yield self._idea(
                    "samurai",
                    _("A samurai can do more than stand guard."),
                    _("The samurai is placed in time to be counted."),
                )
            case m.Exchange() if goods:
                yield self._idea(
                    "exchange",
                    _("Would one more resource open something up? What can you spare for it?"),
                    _("Two workers buy {goods} for the later steps."),
                    goods=goods,
                )
