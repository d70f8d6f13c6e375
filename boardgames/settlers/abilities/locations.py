"""Building and razing, as actions and by abilities, and laying foundations."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from boardgames.core.i18n import N_, _
from boardgames.core.state import Event, Move
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers import words
from boardgames.settlers.abilities import EffectWithChoice, rule_for
from boardgames.settlers.abilities.activation import at_once
from boardgames.settlers.abilities.supply import pay
from boardgames.settlers.agenda import Decision, Events, automatic, decision
from boardgames.settlers.cards import Card
from boardgames.settlers.goods import GOLD, SWORD, Good, Goods, can_pay, without
from boardgames.settlers.steps import Task
from boardgames.settlers.table import BARE, MOST_ACTIONS, BaseState, DealKind, Empire, Table

HAND_CARD_PRICE, LOCATION_PRICE, PROTECTED_PRICE = 1, 2, 3
"""The swords that it takes to raze a hand card, a location, and a protected location."""

_GIVE_UP_HOUSE, _PLACE_LOCATION = s.GiveUpHouse(), s.PlaceLocation()
_FIRE_BUILD, _FIRE_RAZE = s.FireFeatures("build"), s.FireFeatures("raze")
_FIRE_SET = s.FireFeatures("set")

# Building


def buildable(empire: Empire, hand: Iterable[str], cards: Mapping[str, Card]) -> list[str]:
    """Return the cards that the empire has the resources and houses for, counting its gold."""
    supply, found = empire.supply, []
    for key in hand:
        card, gold = cards[key], supply[GOLD]
        for resource, needed in card.materials:
            if needed > supply[resource]:
                gold -= needed - supply[resource]
        if gold >= 0 and (not card.houses or empire.has_houses(card.houses)):
            found.append(key)
    return found


def build_from_hand(state: BaseState, task: Task[Any], card: str, *, houses: bool) -> Event:
    state.take_from_hand(task.seat, card)
    _start_building(state.table, task, card, houses=houses)
    return e.card_played(task.seat, card)


def _start_building(table: Table, task: Task[Any], key: str, *, houses: bool) -> None:
    card = table.set_up.cards[key]
    table.push(*_building_tasks(task.then(None, key), card.price, card.houses if houses else 0))


@lru_cache(maxsize=4096)
def _building_tasks(task: Task[None], price: Goods, houses: int) -> tuple[Task[Any], ...]:
    payment = [s.Pay(price)] if price else []
    return tuple(map(task.then, (*payment, *[_GIVE_UP_HOUSE] * houses, _PLACE_LOCATION)))


@automatic(s.PlaceLocation)
def _place_location(state: BaseState, task: Task[s.PlaceLocation]) -> Events:
    """Lay the card in the empire. Its bonus, its production and any triggers follow."""
    assert task.source is not None
    table = state.table
    card = table.set_up.cards[task.source]
    table.empires[task.seat].add_location(task.source, BARE)
    if "set" in table.set_up.card_set.triggered_by:
        table.empires[task.seat].built += (task.source,)
        table.agenda.append(task.then(_FIRE_SET))
    table.agenda.append(task.then(_FIRE_BUILD))
    if card.is_production:
        table.agenda.append(task.then(s.PRODUCTION))
    if card.design.bonus:
        table.agenda.append(task.then(s.BONUS))
    yield e.built(task.seat, task.source)


@decision(s.GiveUpHouse)
class GiveUpHouseRule(Decision[s.GiveUpHouse]):
    prompt = N_("Choose a location or foundation to give up as part of the cost.")
    refusal = N_("First give up a foundation or a location that you own.")
    instruction = N_("Give up {card}.")
    rule_section = "build"

    def options(self, state: BaseState, task: Task[s.GiveUpHouse]) -> list[Move]:
        empire = state.table.empires[task.seat]
        return [m.pick_card(card) for card in (*empire.foundations, *empire.owned())]

    def apply(self, state: BaseState, task: Task[s.GiveUpHouse], move: m.PickCard) -> Events:
        table, empire = state.table, state.table.empires[task.seat]
        if was_foundation := move.card in empire.foundations:
            empire.foundations = without(empire.foundations, move.card)
        else:
            table.remove_location(task.seat, move.card)
        table.discard(move.card)
        yield e.given_up(task.seat, move.card, was_foundation)

    def instruction_for(self, table: Table, task: Task[s.GiveUpHouse], move: Move) -> str:
        if isinstance(move, m.PickCard) and move.card in table.empires[task.seat].foundations:
            return _("Give up a foundation.")
        return _(self.instruction)


@rule_for(p.BuildWithoutHouse)
class BuildWithoutHouseRule(EffectWithChoice[p.BuildWithoutHouse]):
    refusal = N_("First choose a card that you can afford to build.")
    no_target = N_("You need a card that you can afford to build.")
    instruction = N_("Build {card}.")
    rule_section = "build"
    usual_gains = {Good.HOUSE: 1}
    is_secret = True

    def options(self, state: BaseState, task: Task[p.BuildWithoutHouse]) -> list[Move]:
        empire, cards = state.table.empires[task.seat], state.table.set_up.cards
        if empire.actions > MOST_ACTIONS:
            return []
        if task.part.source == "hand":
            hand = state.hands[task.seat]
            if task.part.faction_only:
                hand = tuple(card for card in hand if not cards[card].is_common)
            return [m.pick_card(card) for card in hand if can_pay(empire.supply, cards[card].price)]
        dealt = [deal.card for deal in empire.deals if deal.kind is DealKind.CARD]
        return [m.pick_deal(card) for card in dealt if can_pay(empire.supply, cards[card].price)]

    def apply(
        self, state: BaseState, task: Task[p.BuildWithoutHouse], move: m.PickCard | m.PickDeal
    ) -> Events:
        # This counts as an action, because a build bonus that builds could go on for ever.
        state.table.empires[task.seat].actions += 1
        if isinstance(move, m.PickCard):
            yield build_from_hand(state, task, move.card, houses=False)
        else:
            state.table.empires[task.seat].drop_deal(move.card)
            _start_building(state.table, task, move.card, houses=False)

    def why_no_target(self, state: BaseState, task: Task[p.BuildWithoutHouse]) -> str:
        if task.part.faction_only and task.part.source == "hand":
            return _("You need a faction card that you can afford to build.")
        return _(self.no_target)

    def refusal_for(self, table: Table, task: Task[p.BuildWithoutHouse], move: Move) -> str:
        if task.part.faction_only and task.part.source == "hand":
            return _("First choose a faction card that you can afford to build.")
        return super().refusal_for(table, task, move)

    def prompt_for(self, part: p.BuildWithoutHouse) -> str:
        if part.source == "deal":
            return _("Choose a deal to build. You do not have to give up a location for it.")
        if part.faction_only:
            return _(
                "Choose a faction card to build. You do not have to give up a location for it."
            )
        return _("Choose a hand card to build. You do not have to give up a location for it.")

    def describe(self, part: p.BuildWithoutHouse) -> str:
        if part.source == "deal":
            return _("build one of your deals without giving up a location")
        if part.faction_only:
            return _("build a faction card without giving up a location")
        return _("build a hand card without giving up a location")


@rule_for(p.LayFoundation)
class LayFoundationRule(EffectWithChoice[p.LayFoundation]):
    phrase = N_("lay a common card from your hand as a foundation")
    prompt = N_("Choose the common card to lay as a foundation.")
    refusal = N_("First choose a common card in your hand to lay as a foundation.")
    no_target = N_("You need a common card in your hand.")
    instruction = N_("Lay {card} as a foundation.")
    rule_section = "foundation"
    usual_gains = {Good.HOUSE: 0.4}

    def options(self, state: BaseState, task: Task[p.LayFoundation]) -> list[Move]:
        cards = state.table.set_up.cards
        return [m.pick_card(card) for card in state.hands[task.seat] if cards[card].is_common]

    def apply(self, state: BaseState, task: Task[p.LayFoundation], move: m.PickCard) -> Events:
        state.take_from_hand(task.seat, move.card)
        state.table.empires[task.seat].foundations += (move.card,)
        yield e.FoundationLaid(task.seat, move.card)


# Razing


def swords_for(table: Table, card: str) -> int:
    """Return the usual price for razing a card. A card that is in no empire is a hand card."""
    if (holder := table.holder(card)) is None:
        return HAND_CARD_PRICE
    return PROTECTED_PRICE if table.empires[holder].locations[card].is_protected else LOCATION_PRICE


def razable(state: BaseState, seat: int, *, locations: bool = True) -> list[str]:
    """Return the cards that the seat has the swords to raze."""
    table, cards = state.table, state.table.set_up.cards
    swords = table.empires[seat].supply[SWORD]
    found = [c for c in state.hands[seat] if cards[c].raze] if swords >= HAND_CARD_PRICE else []
    if locations and swords >= LOCATION_PRICE:
        found += [
            card
            for other in table.targets(seat)
            for card, location in table.empires[other].locations.items()
            if cards[card].raze and (swords >= PROTECTED_PRICE or not location.is_protected)
        ]
    return found


def opposing_raze_fields(table: Table, seat: int) -> list[Move]:
    """Return a pick for each location of an opponent that has a raze field."""
    cards = table.set_up.cards
    return [m.pick_card(card) for card in table.opposing_locations(seat) if cards[card].raze]


def raze_at_usual_price(state: BaseState, task: Task[Any], card: str, vp: int = 0) -> Events:
    """Pay the swords and raze a card. With `vp`, each good of the reward may be traded for VP."""
    table, seat = state.table, task.seat
    yield pay(table, seat, (SWORD,) * swords_for(table, card))
    if card in state.hands[seat]:
        state.take_from_hand(seat, card)
        table.discard(card)
        _reward(table, task, card, vp)
        yield e.hand_card_razed(seat, card)
    else:
        yield from _raze_location(table, task, card, vp)


def _raze_location(table: Table, task: Task[Any], card: str, vp: int = 0) -> Iterator[Event]:
    """Raze a location. Its owner's faction decides what is left, and its holder gets the good."""
    holder = table.holder_of_location(card)
    lender = table.remove_location(holder, card).lender
    owner = holder if lender is None else lender
    leaves_foundation, good = remains(table, owner, card)
    if leaves_foundation:
        table.empires[owner].foundations += (card,)
    else:
        table.discard(card)
    _reward(table, task, card, vp)
    yield e.LocationRazed(task.seat, card, holder, leaves_foundation)
    if good is not None:
        table.empires[holder].supply[good] += 1
        yield e.gained(holder, (good,), card)


def remains(table: Table, owner: int, card: str) -> tuple[bool, Good | None]:
    """Return whether a razed location leaves a foundation, and the good that makes up for it."""
    set_up = table.set_up
    if table.empires[owner].faction is None:
        return False, None
    if set_up.boards[owner].japanese_rules:
        if not set_up.full_rules:
            return False, Good.STONE
        if not set_up.cards[card].is_common:
            return False, None
    return True, Good.WOOD


def _reward(table: Table, task: Task[Any], card: str, vp: int) -> None:
    goods, task = table.set_up.cards[card].raze, task.then(_FIRE_RAZE, card)
    table.push(task)
    at_once(table, task, [s.Trade(goods, vp, len(goods)) if vp else s.Receive(goods)])


@rule_for(p.RazeForVp)
class RazeForVpRule(EffectWithChoice[p.RazeForVp]):
    phrase = N_("raze at the usual price and trade any goods of the raze field for {vp} each")
    prompt = N_("Choose a hand card or location to raze. It costs the usual swords.")
    refusal = N_("First choose a card that you have enough swords to raze.")
    no_target = N_("You need a card that you have enough swords to raze.")
    instruction = N_("Raze {card}.")
    rule_section = "raze-abilities"
    usual_gains = {Good.VP: 1.5}
    is_secret = is_hostile = True

    def options(self, state: BaseState, task: Task[p.RazeForVp]) -> list[Move]:
        return [m.pick_card(card) for card in razable(state, task.seat)]

    def apply(self, state: BaseState, task: Task[p.RazeForVp], move: m.PickCard) -> Events:
        return raze_at_usual_price(state, task, move.card, task.part.vp)

    def describe(self, part: p.RazeForVp) -> str:
        return _(self.phrase).format(vp=words.vp(part.vp))

    def extra_prices(self, part: p.RazeForVp) -> tuple[Goods, ...]:
        return ((SWORD,),)


@rule_for(p.RazeOpponent)
class RazeOpponentRule(EffectWithChoice[p.RazeOpponent]):
    phrase = N_("raze an opponent’s location, whatever protects it")
    prompt = N_("Choose the location to raze.")
    refusal = N_("First choose an opponent’s location with a raze field.")
    instruction = N_("Raze {card}.")
    rule_section = "foundation"
    usual_gains = {Good.RESOURCE: 2, Good.VP: 0.7}
    is_hostile = True

    def options(self, state: BaseState, task: Task[p.RazeOpponent]) -> list[Move]:
        return opposing_raze_fields(state.table, task.seat)

    def apply(self, state: BaseState, task: Task[p.RazeOpponent], move: m.PickCard) -> Events:
        return _raze_location(state.table, task, move.card)


@rule_for(p.RazeOwn)
class RazeOwnRule(EffectWithChoice[p.RazeOwn]):
    phrase = N_("raze one of your own common locations")
    prompt = N_("Choose one of your common locations to raze.")
    refusal = N_("First choose a common location of your own with a raze field.")
    no_target = N_("You need a common location of your own with a raze field.")
    instruction = N_("Raze your own {card}.")
    rule_section = "foundation"
    usual_gains = {Good.HOUSE: 0.3}

    def options(self, state: BaseState, task: Task[p.RazeOwn]) -> list[Move]:
        cards, owned = state.table.set_up.cards, state.table.empires[task.seat].owned()
        return [m.pick_card(card) for card in owned if cards[card].is_common and cards[card].raze]

    def apply(self, state: BaseState, task: Task[p.RazeOwn], move: m.PickCard) -> Events:
        return _raze_location(state.table, task, move.card)
