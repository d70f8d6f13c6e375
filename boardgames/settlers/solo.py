"""The solo rival: its share of the draft, and its attacks."""

from collections.abc import Iterator

from boardgames.core.i18n import N_
from boardgames.core.state import Event, Move
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers import steps as s
from boardgames.settlers.abilities.supply import take_cards
from boardgames.settlers.agenda import Decision, Events, automatic, decision
from boardgames.settlers.cards import Card, Design, Kind
from boardgames.settlers.conditions import Rival
from boardgames.settlers.goods import Good, goods_of
from boardgames.settlers.parts import DealWithLocation, ForceDiscard, Steal
from boardgames.settlers.steps import Task
from boardgames.settlers.table import (
    ATTACK,
    ATTACK_CARDS,
    ROUNDS,
    BaseState,
    Deal,
    DealKind,
    Location,
    Table,
)

PLAYER, RIVAL = 0, 1

_KINDS_HIT_FIRST = (Kind.ACTION, Kind.FEATURE, Kind.PRODUCTION)
_DEALS_HIT_FIRST = (
    Good.CARD,
    Good.SWORD,
    Good.GOLD,
    Good.VP,
    Good.STONE,
    Good.WORKER,
    Good.FOOD,
    Good.WOOD,
    None,
)


def draft(rival: Rival) -> tuple[object, ...]:
    """Return the steps of a round's draft. The rival gets what the player's second pick leaves."""
    rest = (s.RivalDrafts(),) * (rival.cards - 1)
    return s.RevealDraft(rival.cards + 2), s.Draft(), s.RivalDrafts(), s.Draft(), *rest


def cards_to_come(table: Table) -> int:
    """Return how many more cards the rival collects if none is razed and no attack hits."""
    lent = sum(location.lender == RIVAL for location in table.empires[PLAYER].locations.values())
    drafts = sum(type(task.part) is s.RivalDrafts for task in table.agenda)
    later = table.set_up.conditions.rival.cards * (ROUNDS - table.round)
    return len(table.empires[RIVAL].locations) + lent + drafts + later


def needs_opponents(design: Design) -> bool:
    """Return whether a card's ability never works against the rival."""
    if design.kind is Kind.ACTION:
        return any(type(part) in (Steal, ForceDiscard, DealWithLocation) for part in design.effect)
    return design.when is not None and design.when.on == "opponent_exchange"


@automatic(s.RivalDrafts)
def _rival_drafts(state: BaseState, task: Task[s.RivalDrafts]) -> Iterator[Event]:
    table = state.table
    if table.offer:
        card = state.rng.choice(table.offer)
        table.offer = tuple(other for other in table.offer if other != card)
        table.empires[RIVAL].locations[card] = Location()
        yield e.RivalDrafted(card)


def begin_attack(table: Table) -> Iterator[Event]:
    """Move the rival's locations to its collection."""
    if cards := tuple(table.empires[RIVAL].locations):
        for card in cards:
            table.remove_location(RIVAL, card)
        table.collection += cards
        yield e.RivalCollected(cards)


def reveal_attack_card(state: BaseState) -> Iterator[Event]:
    rival = state.table.empires[RIVAL]
    for card in (yield from take_cards(state, ATTACK, 1)):
        rival.deals = (Deal(card, ATTACK_CARDS[card], DealKind.ATTACK), *rival.deals)
        yield e.AttackRevealed(card)


@automatic(s.Attack)
def _attack(state: BaseState, task: Task[s.Attack]) -> Iterator[Event]:
    yield from reveal_attack_card(state)
    if (strike := aim(state.table)) is None:
        yield e.AttackMissed()
    else:
        state.table.push(task.then(strike))


def aim(table: Table) -> s.Strike | None:
    """Return the strike of the first pair in the attack line that equals a raze field, if any."""
    if not (line := table.empires[RIVAL].deals):
        return None
    front, *behind = line
    cards = [table.set_up.cards[card] for card in table.empires[PLAYER].locations]
    if table.set_up.boards[PLAYER].japanese_rules and front.good is Good.VP:
        partner = next((other for other in behind if other.good is Good.VP), None)
        if partner and (exposed := [card for card in cards if card.raze and not card.is_common]):
            deal = min((card.deal for card in exposed), key=_DEALS_HIT_FIRST.index)
            return s.Strike(_dearest([card for card in exposed if card.deal is deal]), partner.card)
    for partner in behind:
        pair = goods_of((front.good, partner.good))
        if exposed := [card for card in cards if card.is_common and card.raze == pair]:
            return s.Strike(_dearest(exposed), partner.card)
    return None


def _dearest(cards: list[Card]) -> tuple[str, ...]:
    """Return the cards that the rival hits first. If there are several, the player chooses."""

    def worth(card: Card) -> tuple[int, int, int]:
        return (
            -_KINDS_HIT_FIRST.index(card.design.kind),
            len(card.price),
            card.price.count(Good.STONE),
        )

    most = max(map(worth, cards))
    return tuple(card.key for card in cards if worth(card) == most)


@decision(s.Strike)
class StrikeRule(Decision[s.Strike]):
    prompt = N_("The rival’s attack hits. Choose which location you lose.")
    refusal = N_("First choose which of the threatened locations the rival takes.")
    instruction = N_("Let the rival take {card}.")

    def options(self, state: BaseState, task: Task[s.Strike]) -> list[Move]:
        return [m.pick_card(card) for card in task.part.targets]

    def apply(self, state: BaseState, task: Task[s.Strike], move: m.PickCard) -> Events:
        table, rival = state.table, state.table.empires[RIVAL]
        table.remove_location(PLAYER, move.card)
        table.collection += (move.card,)
        front, partner = rival.drop_deal(rival.deals[0].card), rival.drop_deal(task.part.partner)
        rival.deals += (partner, front)
        yield e.AttackHit(move.card)
