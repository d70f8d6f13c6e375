"""Making deals, and the abilities that draw on them, discard them or take them over."""

from collections.abc import Iterator
from typing import Any

from boardgames.core.i18n import N_, _
from boardgames.core.state import Event, Move
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers.abilities import EffectWithChoice, rule_for
from boardgames.settlers.abilities.supply import can_gain, deck_for, receive, take_cards
from boardgames.settlers.agenda import Decision, Events, automatic, decision
from boardgames.settlers.goods import FACTION_CARD, Good, Goods
from boardgames.settlers.steps import Task
from boardgames.settlers.table import BaseState, Deal, DealKind, Table

PRICE_UNDER_FULL_RULES = (Good.FOOD,)
_PLACE_DEAL, _FIRE_DEAL = s.PlaceDeal(), s.FireFeatures("deal")


def deal_price(table: Table) -> Goods:
    return PRICE_UNDER_FULL_RULES if table.set_up.full_rules else ()


def deal_from_hand(state: BaseState, seat: int, card: str) -> Event:
    table = state.table
    state.take_from_hand(seat, card)
    table.push(Task(seat, _PLACE_DEAL, card))
    if price := deal_price(table):
        table.push(Task(seat, s.Pay(price), card))
    return e.card_played(seat, card)


@automatic(s.PlaceDeal)
def _place_deal(state: BaseState, task: Task[s.PlaceDeal]) -> Events:
    assert task.source is not None
    yield _make_deal(state.table, task, task.source, DealKind.CARD)


def _make_deal(table: Table, task: Task[Any], card: str, kind: DealKind) -> Event:
    good = table.set_up.cards[card].deal
    assert good is not None
    deal = Deal(card, good, kind)
    table.empires[task.seat].deals += (deal,)
    table.push(task.then(_FIRE_DEAL, card))
    if table.set_up.full_rules:
        table.push(task.then(s.Receive((good,)), card))
    return e.deal_made(task.seat, deal)


def _discard_deal(state: BaseState, seat: int, card: str) -> Iterator[Event]:
    """Discard anyone's deal. Of a deal with a location, the card that marked it is discarded."""
    table = state.table
    holder = table.deal_holder(card)
    deal = table.empires[holder].drop_deal(card)
    if deal.kind is DealKind.LOCATION:
        card, state.markers[holder] = state.markers[holder][-1], state.markers[holder][:-1]
    table.discard(card)
    yield e.DealDiscarded(seat, deal, holder)
    if deal.kind is DealKind.LOCATION:
        yield e.MarkerDiscarded(card)


def deal_good(table: Table, card: str) -> Good:
    """Return the good of the deal that was made with this card."""
    return next(deal.good for empire in table.empires for deal in empire.deals if deal.card == card)


def _opposing_deals(table: Table, seat: int) -> list[Deal]:
    return [deal for other in table.targets(seat) for deal in table.empires[other].deals]


@decision(s.DiscardDeal)
class DiscardDealRule(Decision[s.DiscardDeal]):
    prompt = N_("Choose one of your deals to discard.")
    refusal = N_("First discard one of your deals.")
    instruction = N_("Discard a deal that brings {goods}.")
    rule_section = "deal-abilities"

    def options(self, state: BaseState, task: Task[s.DiscardDeal]) -> list[Move]:
        return [m.pick_deal(deal.card) for deal in state.table.empires[task.seat].deals]

    def apply(self, state: BaseState, task: Task[s.DiscardDeal], move: m.PickDeal) -> Events:
        return _discard_deal(state, task.seat, move.card)


@rule_for(p.GainDealGood)
class GainDealGoodRule(EffectWithChoice[p.GainDealGood]):
    phrase = N_("gain the good of one of your deals")
    prompt = N_("Choose the deal whose good you gain.")
    refusal = N_("First choose one of your deals.")
    no_target = N_("You need a deal of your own.")
    instruction = N_("Take {goods} from one of your deals.")
    rule_section = "deal-abilities"
    usual_gains = {Good.RESOURCE: 1}

    def options(self, state: BaseState, task: Task[p.GainDealGood]) -> list[Move]:
        return [m.pick_deal(deal.card) for deal in state.table.empires[task.seat].deals]

    def apply(self, state: BaseState, task: Task[p.GainDealGood], move: m.PickDeal) -> Events:
        return receive(state, task, (deal_good(state.table, move.card),))


@rule_for(p.BreakDeal)
class BreakDealRule(EffectWithChoice[p.BreakDeal]):
    phrase = N_("discard an opponent’s deal")
    prompt = N_("Choose the opponent’s deal to discard.")
    refusal = N_("First choose a deal of an opponent who has not passed.")
    no_target = N_("You need an opponent who has a deal and has not passed.")
    instruction = N_("Break a deal that brings {goods}.")
    rule_section = "deal-abilities"
    usual_gains = {Good.RESOURCE: 1}

    def options(self, state: BaseState, task: Task[p.BreakDeal]) -> list[Move]:
        return [m.pick_deal(deal.card) for deal in _opposing_deals(state.table, task.seat)]

    def apply(self, state: BaseState, task: Task[p.BreakDeal], move: m.PickDeal) -> Events:
        if task.part.gain:
            state.table.push(task.then(s.Receive((deal_good(state.table, move.card),))))
        return _discard_deal(state, task.seat, move.card)

    def describe(self, part: p.BreakDeal) -> str:
        return _("discard an opponent’s deal and gain its good") if part.gain else _(self.phrase)


@rule_for(p.TakeDeal)
class TakeDealRule(EffectWithChoice[p.TakeDeal]):
    phrase = N_("take over an opponent’s deal")
    prompt = N_("Choose the opponent’s deal to take over.")
    refusal = N_("First choose an opponent’s deal that can be taken over.")
    no_target = N_("You need an opponent who has a deal to take over and has not passed.")
    instruction = N_("Take over a deal that brings {goods}.")
    rule_section = "deal-abilities"
    usual_gains = {Good.HOUSE: 2.5}

    def options(self, state: BaseState, task: Task[p.TakeDeal]) -> list[Move]:
        deals = _opposing_deals(state.table, task.seat)
        return [m.pick_deal(deal.card) for deal in deals if deal.kind is not DealKind.LOCATION]

    def apply(self, state: BaseState, task: Task[p.TakeDeal], move: m.PickDeal) -> Events:
        table = state.table
        holder = table.deal_holder(move.card)
        deal = table.empires[holder].drop_deal(move.card)
        table.empires[task.seat].deals += (deal,)
        yield e.DealTaken(task.seat, deal, holder)


@rule_for(p.DealWithLocation)
class DealWithLocationRule(EffectWithChoice[p.DealWithLocation]):
    phrase = N_("make a deal with an opponent’s faction location")
    prompt = N_("Choose the faction location to make a deal with.")
    refusal = N_("First choose an opponent’s faction location that has no deal yet.")
    instruction = N_("Make the deal with {card}.")
    rule_section = "deal-abilities"
    usual_gains = {Good.HOUSE: 2}

    def options(self, state: BaseState, task: Task[p.DealWithLocation]) -> list[Move]:
        table, cards = state.table, state.table.set_up.cards
        if not can_gain(state, task.seat, FACTION_CARD):
            return []
        taken = {deal.card for empire in table.empires for deal in empire.deals}
        return [
            m.pick_card(card)
            for other in table.targets(task.seat)
            for card, location in table.empires[other].locations.items()
            if cards[card].deal and card not in taken and location.lender != task.seat
        ]

    def apply(self, state: BaseState, task: Task[p.DealWithLocation], move: m.PickCard) -> Events:
        deck = deck_for(state, task.seat, FACTION_CARD)
        state.markers[task.seat] += yield from take_cards(state, deck, 1)
        yield _make_deal(state.table, task, move.card, DealKind.LOCATION)

    def why_no_target(self, state: BaseState, task: Task[p.DealWithLocation]) -> str:
        if not can_gain(state, task.seat, FACTION_CARD):
            return _("You need a card in your faction deck to mark the deal.")
        return _(self.no_target)
