"""How abilities are set going: activations, triggers, choices, copies and second uses."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, combinations_with_replacement, product
from typing import Any, NamedTuple

from boardgames.core.i18n import N_, _, alternatives, listing
from boardgames.core.state import Event, Move
from boardgames.settlers import agenda, words
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers.abilities import (
    EFFECTS,
    Census,
    EffectWithChoice,
    EffectWithOptions,
    Phrase,
    describe_effects,
    describe_enclosed,
    expected_gains,
    has_targets,
    output_of,
    rule_for,
)
from boardgames.settlers.abilities.sets import sets_completed
from boardgames.settlers.abilities.supply import gain_verb, goods_gained, receive
from boardgames.settlers.agenda import Decision, Events, automatic, decision
from boardgames.settlers.cards import Card, Design, Kind
from boardgames.settlers.goods import (
    DECK_GOODS,
    HELD,
    Amounts,
    Good,
    Goods,
    Rates,
    can_pay,
    count_goods,
    goods_of,
    worth,
)
from boardgames.settlers.steps import Task
from boardgames.settlers.table import MOST_REFRESHES, BaseState, Location, Table

_COUNT_VP = s.CountVp()
_fire_on_vp = lru_cache(maxsize=64)(partial(s.FireFeatures, "vp"))
_NO_VP_OR_CHOICE = frozenset(HELD + DECK_GOODS)

# Using a card


def can_afford(state: BaseState, seat: int, design: Design, times: int = 1) -> bool:
    """Return whether the seat can pay the card's own price, with what it has to discard."""
    empire = state.table.empires[seat]
    if design.discard is not None:
        held = state.hands[seat] if design.discard == "card" else empire.deals
        if len(held) < times:
            return False
    return can_pay(empire.supply, design.pay * times)


def least_prices(design: Design, times: int) -> list[Goods]:
    """Return the card's price with the least that its parts cost, for each way to use them."""
    extras = dict.fromkeys(EFFECTS[type(part)].extra_prices(part) for part in design.effect)
    once = [sum(extra, design.pay) for extra in product(*extras)]
    return [sum(uses, ()) for uses in combinations_with_replacement(once, times)]


def can_use(state: BaseState, seat: int, card: str, times: int = 1) -> bool:
    """Return whether the price can be paid, and every part that needs a target then has one."""
    printed = state.table.set_up.cards[card]
    design = printed.design
    if not can_afford(state, seat, design, times):
        return False
    if printed.only_gains:
        return True
    task = Task(seat, None, card)
    if not printed.price_may_hinder:
        return has_targets(state, task, design.effect)
    supply = state.table.empires[seat].supply
    if not any(can_pay(supply, price) for price in least_prices(design, times)):
        return False
    return _has_targets_after(_price_tasks(task, design, times), state, task, design.effect)


def _has_targets_after(
    payments: list[Task[Any]], state: BaseState, task: Task[Any], effects: p.Effects
) -> bool:
    """Try each way to make the payments, as they may use up what the effects need."""
    if not payments:
        return has_targets(state, task, effects)
    trial = state.copy()
    trial.table.agenda = payments[::-1]
    return any(has_targets(paid, task, effects) for paid in _after_paying(trial))


def _after_paying(state: BaseState) -> Iterator[BaseState]:
    """Yield the position after each way to make the payments on the agenda."""
    if not state.table.agenda:
        yield state
        return
    for move in agenda.pending_moves(state):
        branch = state.copy()
        list(agenda.answer(branch, move))
        yield from _after_paying(branch)


def _price_tasks(task: Task[Any], design: Design, times: int = 1) -> list[Task[Any]]:
    """Return the tasks that pay for an action or a trigger. An action's goods go on its card."""
    return [*map(task.then, _price_steps(design.kind, design.pay, design.discard, times))]


@lru_cache(maxsize=1024)
def _price_steps(kind: Kind, pay: Goods, discard: str | None, times: int) -> tuple[object, ...]:
    steps: list[object] = []
    if pay:
        steps.append(s.Pay(goods_of(pay * times), onto_source=kind is Kind.ACTION))
    if discard is not None:
        steps += [s.DiscardCard() if discard == "card" else s.DiscardDeal()] * times
    return tuple(steps)


def activate(table: Table, seat: int, card: str, times: int) -> Event:
    locations, task = table.empires[seat].locations, Task(seat, s.USE, card)
    locations[card] = locations[card].after_use(times)
    table.push(*_price_tasks(task, table.set_up.cards[card].design, times), *[task] * times)
    return e.activated(seat, card, times)


def at_once(table: Table, task: Task[Any], parts: Sequence[object]) -> None:
    """Make these parts happen next. They count as one thing for "at least N VP at once"."""
    table.push(*map(task.then, parts), task.then(_COUNT_VP))


def _begin(state: BaseState, task: Task[Any], effects: p.Effects) -> Events:
    """Do as `at_once`. Most effects are a single gain, which is received without further tasks."""
    if len(effects) != 1 or type(gain := effects[0]) is not p.Gain:
        at_once(state.table, task, effects)
        return ()
    goods = goods_gained(state.table, task.seat, gain)
    if not _NO_VP_OR_CHOICE.issuperset(goods):
        state.table.agenda.append(task.then(_COUNT_VP))
    return receive(state, task, goods)


@automatic(s.Resolve)
def _resolve(state: BaseState, task: Task[s.Resolve]) -> Events:
    assert task.source is not None
    table, what = state.table, task.part.what
    card, locations = table.set_up.cards[task.source], table.empires[task.seat].locations
    design = card.design
    if what == "bonus":
        return _begin(state, task, design.bonus)
    if what == "use":
        if card.only_gains or has_targets(state, task, design.effect):  # Otherwise the use is lost.
            return _begin(state, task, design.effect)
    elif (location := locations.get(task.source)) is None:
        return ()  # The location has left play.
    elif what == "production":
        return _begin(state, task, design.effect)
    elif _is_under_limit(design, location):
        locations[task.source] = location.after_use()
        return _fire(state, task, task.source, design.effect)
    return ()


def _fire(state: BaseState, task: Task[Any], feature: str, effects: p.Effects) -> Events:
    gains = _begin(state, Task(task.seat, None, feature, (*task.chain, feature)), effects)
    return chain([e.triggered(task.seat, feature)], gains)


# Triggers


class OccasionRule(NamedTuple):
    sentence: str
    usual_firings: float
    """How often the computer expects such a trigger to fire in a round."""


OCCASIONS = {
    "build": OccasionRule(N_("Each time you build a location, {effect}."), 3.5),
    "raze": OccasionRule(N_("Each time you raze, {effect}."), 1.5),
    "deal": OccasionRule(N_("Each time you make a deal, {effect}."), 1.5),
    "vp": OccasionRule(N_("Each time you gain VP, {effect}."), 3.5),
    "opponent_exchange": OccasionRule(
        N_("For each pair of workers that an opponent exchanges, {effect}."), 0.9
    ),
    "set": OccasionRule(
        N_("Each time you build a set of {colours} locations in one round, {effect}."), 1.1
    ),
}
_FACTION_BUILDS, _COLOUR_BUILDS = 2.0, 1.1
"""How often a player usually builds a faction location, and one of a given colour, in a round."""
_SET_SHARE = 0.55
"""The share of its firings that a set keeps for each further colour in it."""


def describe_trigger(when: p.Trigger, effect: Phrase) -> str:
    match when:
        case p.Trigger(on="build", of=p.Colour() as colour):
            sentence = _("Each time you build {location}, {effect}.")
            return sentence.format(location=words.location(colour), effect=effect)
        case p.Trigger(on="build", of="faction"):
            return _("Each time you build a faction location, {effect}.").format(effect=effect)
        case p.Trigger(on="set"):
            colours = listing([words.colour(colour) for colour in when.colours])
            return _(OCCASIONS["set"].sentence).format(colours=colours, effect=effect)
        case p.Trigger(on="vp", at_least=n) if n > 1:
            sentence = _("Each time you gain at least {vp} at once, {effect}.")
            return sentence.format(vp=words.vp(n), effect=effect)
    return _(OCCASIONS[when.on].sentence).format(effect=effect)


def expected_firings(when: p.Trigger, *, opposing_workers: int) -> float:
    """Return how often the computer expects a trigger to fire in a round.

    Opponents exchange in proportion to `opposing_workers`, which their boards produce together.
    """
    times = OCCASIONS[when.on].usual_firings
    if when.on == "opponent_exchange":
        times *= opposing_workers
    elif when.on == "build" and when.of:
        times = _FACTION_BUILDS if when.of == "faction" else _COLOUR_BUILDS
    elif when.on == "set":
        times *= _SET_SHARE ** (len(when.colours) - 1)
    return min(times, when.limit or times)


def is_fired_by_building(when: p.Trigger, card: Card) -> bool:
    if when.on != "build":
        return False
    if when.of == "faction":
        return not card.is_common
    return when.of is None or when.of in card.design.colours


def _times_fired(table: Table, feature: str, task: Task[s.FireFeatures]) -> int:
    when = table.set_up.cards[feature].design.when
    assert when is not None
    if when.on == "set":
        assert task.source is not None
        return sets_completed(table, task.seat, feature, task.source)
    if when.on == "build":
        assert task.source is not None
        return is_fired_by_building(when, table.set_up.cards[task.source])
    return when.on != "vp" or task.part.vp >= when.at_least


def _is_under_limit(design: Design, location: Location) -> bool:
    return design.when is None or design.when.limit is None or location.used < design.when.limit


@automatic(s.CountVp)
def _count_vp(state: BaseState, task: Task[s.CountVp]) -> Events:
    """Fire the features that wait for VP, unless the VP came from such a feature."""
    if not task.part.vp:
        return ()
    waiting = state.table.set_up.card_set.triggered_by.get("vp")
    if waiting and waiting.isdisjoint(task.chain):
        return _fire_features(state, task.then(_fire_on_vp(task.part.vp)))
    return ()


@automatic(s.FireFeatures)
def _fire_features(state: BaseState, task: Task[s.FireFeatures]) -> Events:
    """Resolve the features that need no payment, and then offer the others."""
    table, locations = state.table, state.table.empires[task.seat].locations
    waiting = table.set_up.card_set.triggered_by.get(task.part.on)
    if not waiting or waiting.isdisjoint(locations):
        return ()
    cards = table.set_up.cards
    paid: list[str] = []
    free: list[Task[Any]] = []
    for key in locations:
        if key in waiting and key not in task.chain and (times := _times_fired(table, key, task)):
            if cards[key].design.has_price:
                paid += [key] * times
            else:
                free += [task.then(s.TRIGGER, key)] * times
    if paid:
        table.push(*map(task.then, _offers(paid)))
    table.push(*free)
    return ()


def _offers(fired: list[str]) -> Iterator[s.OfferFeatures]:
    """A feature that has fired several times is offered as often."""
    for offered in range(max(map(fired.count, fired))):
        yield s.OfferFeatures(tuple(k for k in dict.fromkeys(fired) if fired.count(k) > offered))


@decision(s.OfferFeatures)
class OfferFeaturesRule(Decision[s.OfferFeatures]):
    prompt = N_("You may choose a highlighted feature and pay for its effect.")
    refusal = N_("First pay for the feature that was triggered, or decline it.")
    instruction = N_("Pay for the effect of {card}.")
    rule_section = "triggers"

    def options(self, state: BaseState, task: Task[s.OfferFeatures]) -> list[Move]:
        cards, locations = state.table.set_up.cards, state.table.empires[task.seat].locations
        payable = [
            m.pick_card(card)
            for card in task.part.features
            if card in locations
            and _is_under_limit(cards[card].design, locations[card])
            and can_use(state, task.seat, card)
        ]
        return [*payable, m.DECLINE]

    def apply(self, state: BaseState, task: Task[s.OfferFeatures], move: Move) -> Events:
        if isinstance(move, m.PickCard):
            table, trigger = state.table, task.then(s.TRIGGER, move.card)
            if rest := tuple(card for card in task.part.features if card != move.card):
                table.push(task.then(s.OfferFeatures(rest)))
            table.push(*_price_tasks(trigger, table.set_up.cards[move.card].design), trigger)
        return ()


# Parts that set other parts going


@rule_for(p.Choose)
class ChooseRule(EffectWithOptions[p.Choose]):
    is_always_usable = True

    def options(self, state: BaseState, task: Task[p.Choose]) -> list[Move]:
        options = enumerate(task.part.options, 1)
        return [m.PickOption(n) for n, effects in options if has_targets(state, task, effects)]

    def apply(self, state: BaseState, task: Task[p.Choose], move: m.PickOption) -> Events:
        state.table.push(*map(task.then, task.part.options[move.number - 1]))
        return ()

    def describe(self, part: p.Choose) -> str:
        if self.needs_brackets(part):
            return _choose_one(*map(describe_enclosed, part.options))
        gains = [gain for (gain,) in part.options if isinstance(gain, p.Gain)]
        verb, *other_verbs = {gain_verb(gain.goods[0]) for gain in gains}
        if other_verbs:
            return alternatives([describe_effects([gain]) for gain in gains])
        return verb.format(goods=alternatives([words.goods(gain.goods) for gain in gains]))

    def describe_option(self, part: p.Choose, number: int) -> str:
        return describe_effects(part.options[number - 1])

    def needs_brackets(self, part: p.Choose) -> bool:
        return not all(map(_is_one_kind_of_goods, part.options))

    def expected_gains(self, part: p.Choose, census: Census, rates: Rates) -> Amounts:
        options = [expected_gains(option, census, rates) for option in part.options]
        return max(options, key=lambda gains: worth(gains, rates))

    def output(self, part: p.Choose, table: Table, seat: int) -> Goods:
        return output_of(table, seat, part.options[0])


def _choose_one(*options: str) -> str:
    phrase = _("choose one: {some}; or {last}")
    return phrase.format(some=Phrase("; ".join(options[:-1])), last=options[-1])


def _is_one_kind_of_goods(option: Sequence[p.AnyEffect]) -> bool:
    """Return whether an option is so simple that a plain "or" beside it cannot be misread."""
    match option:
        case [p.Gain(goods=goods, per=None)]:
            return len(set(goods)) == 1
    return False


@rule_for(p.PricedOptions)
class PricedOptionsRule(EffectWithOptions[p.PricedOptions]):
    rule_section = "priced-options"

    def options(self, state: BaseState, task: Task[p.PricedOptions]) -> list[Move]:
        options = enumerate(task.part.options, 1)
        return [m.PickOption(n) for n, option in options if _is_available(state, task, option)]

    def apply(self, state: BaseState, task: Task[p.PricedOptions], move: m.PickOption) -> Events:
        option = task.part.options[move.number - 1]
        # An earlier part of the action may have razed the card.
        is_in_play = task.source in state.table.empires[task.seat].locations
        payment = [s.Pay(option.pay, onto_source=is_in_play)] if option.pay else []
        state.table.push(*map(task.then, (*payment, *option.effect)))
        return ()

    def refusal_for(self, table: Table, task: Task[p.PricedOptions], move: Move) -> str:
        for number, option in enumerate(task.part.options, 1):
            is_affordable = can_pay(table.empires[task.seat].supply, option.pay)
            if move == m.PickOption(number) and not is_affordable:
                reason = _("You cannot afford that option. It costs {goods}.")
                return reason.format(goods=words.goods(option.pay))
        return _(self.refusal)

    def describe(self, part: p.PricedOptions) -> str:
        return _choose_one(*(_with_price(x, describe_enclosed(x.effect)) for x in part.options))

    def describe_option(self, part: p.PricedOptions, number: int) -> str:
        option = part.options[number - 1]
        return _with_price(option, describe_effects(option.effect))

    def needs_brackets(self, part: p.PricedOptions) -> bool:
        return True

    def extra_prices(self, part: p.PricedOptions) -> tuple[Goods, ...]:
        return tuple(option.pay for option in part.options)

    def expected_gains(self, part: p.PricedOptions, census: Census, rates: Rates) -> Amounts:
        """Return the profit of the best option, as points."""
        profits = (
            worth(expected_gains(x.effect, census, rates), rates) - worth(count_goods(x.pay), rates)
            for x in part.options
        )
        return {Good.VP: max(0, *profits)}


def _is_available(state: BaseState, task: Task[Any], option: p.PricedOption) -> bool:
    if not can_pay(state.table.empires[task.seat].supply, option.pay):
        return False
    may_hinder = option.pay and any(part.costs_extra for part in p.every_part(option.effect))
    payments = [task.then(s.Pay(option.pay))] if may_hinder else []
    return _has_targets_after(payments, state, task, option.effect)


def _with_price(option: p.PricedOption, effect: str) -> str:
    if not option.pay:
        return effect
    pay = _("pay {goods}").format(goods=words.goods(option.pay))
    return _("{pay} to {effect}").format(pay=pay, effect=Phrase(effect))


@rule_for(p.CopyProduction)
class CopyProductionRule(EffectWithChoice[p.CopyProduction]):
    phrase = N_("gain the output of another of your production locations")
    prompt = N_("Choose the production location to copy.")
    refusal = N_("First choose another of your production locations to copy.")
    no_target = N_("You need another production location to copy.")
    instruction = N_("Copy {card}.")
    usual_gains = {Good.RESOURCE: 1.5}

    def options(self, state: BaseState, task: Task[p.CopyProduction]) -> list[Move]:
        cards = state.table.set_up.cards
        return [
            m.pick_card(card)
            for card in state.table.empires[task.seat].locations
            if (design := cards[card].design).kind is Kind.PRODUCTION
            and card != task.source
            and p.CopyProduction not in map(type, p.every_part(design.effect))
        ]

    def apply(self, state: BaseState, task: Task[p.CopyProduction], move: m.PickCard) -> Events:
        effects = state.table.set_up.cards[move.card].design.effect
        state.table.push(*[task.then(part, move.card) for part in effects])
        return ()


@rule_for(p.Refresh)
class RefreshRule(EffectWithChoice[p.Refresh]):
    phrase = N_("make another of your used action locations usable again")
    prompt = N_("Choose the action location that you want to use again.")
    refusal = N_("First choose another action location that you have used.")
    no_target = N_(
        "You need another action location that has been used and can be made usable again."
    )
    instruction = N_("Make {card} usable again.")
    rule_section = "refresh"
    usual_gains = {Good.VP: 1.5}

    def options(self, state: BaseState, task: Task[p.Refresh]) -> list[Move]:
        cards = state.table.set_up.cards
        return [
            m.pick_card(card)
            for card, location in state.table.empires[task.seat].locations.items()
            if location.used
            and location.refreshed < MOST_REFRESHES
            and card != task.source
            and cards[card].design.kind is Kind.ACTION
        ]

    def apply(self, state: BaseState, task: Task[p.Refresh], move: m.PickCard) -> Events:
        locations = state.table.empires[task.seat].locations
        spent = locations[move.card]
        locations[move.card] = spent._replace(used=0, paid=(), refreshed=spent.refreshed + 1)
        yield e.Refreshed(task.seat, move.card)
