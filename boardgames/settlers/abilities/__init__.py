"""What the parts of card abilities mean.

Each part has one class in this package, which holds its rule, its refusals, its words and its worth
to the computer player. A new part touches four files:

1. `settlers/parts.py` gets its name and settings, with their labels for the card editor.
2. A module of this package gets its `EffectRule` or `StandingRule`.
3. `ui/settlers/icons.py` gets the signs that show it on a card.
4. `settlers/ai/master/imitations.py` gets the quick imitation that Master plans with.

The trained model needs no change. It values the part by its `expected_gains` until it is retrained.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from boardgames.core.i18n import N_, _
from boardgames.core.state import Move
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers.agenda import DECISIONS, Decision
from boardgames.settlers.goods import Amounts, Good, Goods, Rates, goods_of
from boardgames.settlers.steps import Task
from boardgames.settlers.table import BaseState, Location, Table

P = TypeVar("P")

Census = Mapping[str, float]
"""How many locations of each colour, and how many samurai, an empire has."""


class EffectRule(Generic[P]):
    """The meaning of one part of an effect. A part that asks nothing is also `automatic`."""

    phrase: str
    """What the part does, in the imperative and in lower case, to stand inside a sentence."""
    usual_gains: Amounts
    """The goods that the computer takes one use to be as good as, before it tries the targets."""
    is_always_usable = True
    """True if the computer may count on it without looking for a target."""
    is_hostile = False
    """True if it can take an opponent's locations, goods or hand cards, or block a location."""

    def describe(self, part: P) -> str:
        """Return `phrase`. A part whose words depend on its settings overrides this."""
        return _(self.phrase)

    def needs_brackets(self, part: P) -> bool:
        """Return whether words that follow the phrase would seem to belong to it."""
        return False

    def expected_gains(self, part: P, census: Census, rates: Rates) -> Amounts:
        """Return `usual_gains`. A part whose worth depends on its settings overrides this."""
        return self.usual_gains

    def extra_prices(self, part: P) -> tuple[Goods, ...]:
        """Return the least that it costs on top of the card's own price, for each way to use it."""
        return ((),)

    def goods_given(self, part: P) -> Goods:
        """Return the goods that the part itself names as its gain."""
        return ()

    def output(self, part: P, table: Table, seat: int) -> Goods:
        """Return the goods that it counts as in a forecast of the seat's production."""
        return self.goods_given(part)


class EffectWithChoice(EffectRule[P], Decision[P]):
    """The meaning of a part that asks the player for a target."""

    no_target = N_("You need a suitable location of an opponent who has not passed.")
    """Why a card with this part cannot be used while the part has no option."""
    is_always_usable = False

    def why_no_target(self, state: BaseState, task: Task[P]) -> str:
        return _(self.no_target)

    def refusal_for(self, table: Table, task: Task[P], move: Move) -> str:
        holder = table.holder(move.card) if isinstance(move, m.PickCard) else None
        if holder is not None and holder != task.seat and table.empires[holder].passed:
            return _("You cannot attack a player who has passed.")
        return _(self.refusal)


class EffectWithOptions(EffectWithChoice[P]):
    """The meaning of a part whose numbered options are printed on the card."""

    prompt = N_("Choose one of the options on the right.")
    refusal = N_("First choose one of the available options.")
    no_target = N_("None of this card’s options is available now.")
    instruction = N_("With {card}, {effect}.")

    @abstractmethod
    def describe_option(self, part: P, number: int) -> str:
        """Return the phrase for one option. Options are counted from 1."""


class StandingRule(ABC, Generic[P]):
    """The meaning of an ability that is in force for as long as its location stands."""

    usual_worth = 0.6
    """The points that the computer takes one round of it to be worth in any empire."""

    @abstractmethod
    def describe(self, part: P) -> str:
        """Return the card's text, in whole sentences."""

    def stored_goods(self, part: P) -> Goods:
        """Return the kinds of goods that its owner keeps at clean-up."""
        return ()

    def free_moves(self, part: P, state: BaseState, card: str) -> list[Move]:
        """Return the free moves that it offers its holder, whose turn it is."""
        return []

    def final_points(self, part: P, location: Location) -> int:
        """Return the VP that it scores at the end of the game."""
        return 0

    def worth_per_round(self, part: P, deals: Goods, rates: Rates) -> float:
        """Return the points that one round of it is worth in an empire with these deals."""
        return self.usual_worth


EFFECTS: dict[type, EffectRule[Any]] = {}
STANDING: dict[type, StandingRule[Any]] = {}

R = TypeVar("R", bound=EffectRule[Any] | StandingRule[Any])


def rule_for(part: type[p.Part]) -> Callable[[type[R]], type[R]]:
    """Register a class as the meaning of a part."""

    def register(rule_class: type[R]) -> type[R]:
        rule = rule_class()
        if isinstance(rule, EffectRule):
            EFFECTS[part] = rule
        if isinstance(rule, Decision):
            DECISIONS[part] = rule
        if isinstance(rule, StandingRule):
            STANDING[part] = rule
        return rule_class

    return register


def has_targets(state: BaseState, task: Task[Any], effects: Sequence[p.AnyEffect]) -> bool:
    """Return whether every part that asks for a target has one."""
    for part in effects:
        rule = DECISIONS.get(type(part))
        if rule is not None and not rule.options(state, task.then(part)):
            return False
    return True


def expected_gains(effects: p.Effects, census: Census, rates: Rates) -> Amounts:
    """Return what the effects are expected to bring. Each choice takes its best option."""
    if len(effects) == 1:
        return EFFECTS[type(effects[0])].expected_gains(effects[0], census, rates)
    gains: dict[Good, float] = {}
    for part in effects:
        for good, count in EFFECTS[type(part)].expected_gains(part, census, rates).items():
            gains[good] = gains.get(good, 0) + count
    return gains


def output_of(table: Table, seat: int, effects: p.Effects) -> Goods:
    """Return what effects produce. A choice counts as its first option; targets are ignored."""
    return goods_of(g for part in effects for g in EFFECTS[type(part)].output(part, table, seat))


class Phrase(str):
    """Text that a translation may capitalise with `{effect:capital}`, as German does."""

    __slots__ = ()

    def __format__(self, spec: str) -> str:
        return self[:1].upper() + self[1:] if spec == "capital" else super().__format__(spec)


def describe_effects(effects: Sequence[p.AnyEffect]) -> Phrase:
    """Return a phrase in the imperative, to stand inside a sentence.

    >>> describe_effects([p.Gain(do="gain", goods="2 vp")])
    'gain 2 VP'
    """
    if not effects:
        return Phrase(_("do nothing"))
    first, *rest = effects
    if not rest:
        return Phrase(EFFECTS[type(first)].describe(first))
    both = _("{first}, then {second}")
    return Phrase(both.format(first=describe_enclosed([first]), second=describe_effects(rest)))


def describe_enclosed(effects: Sequence[p.AnyEffect]) -> str:
    """Return the phrase for the effects, in brackets if more words could not safely follow it."""
    if effects and EFFECTS[type(effects[-1])].needs_brackets(effects[-1]):
        return f"({describe_effects(effects)})"
    return describe_effects(effects)


def describe_option(part: p.AnyEffect, number: int) -> Phrase:
    rule = EFFECTS[type(part)]
    assert isinstance(rule, EffectWithOptions)
    return Phrase(rule.describe_option(part, number))
