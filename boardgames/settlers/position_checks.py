"""The checks that let a stored position be trusted: what holds in every position."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

from boardgames.core.errors import BadInput
from boardgames.core.i18n import _
from boardgames.settlers import agenda, rounds, solo
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers.abilities.open_production import MOST_WORKERS
from boardgames.settlers.cards import COMMON
from boardgames.settlers.conditions import seats_problem
from boardgames.settlers.goods import HELD, Good, can_pay
from boardgames.settlers.parts import Part
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Phase, Task
from boardgames.settlers.table import (
    ATTACK,
    ATTACK_CARDS,
    DRAFT_VARIANTS,
    ROUNDS,
    Deal,
    DealKind,
    Empire,
    SetUp,
    Table,
    Variant,
)

MOST_COUNTED = 10**12
"""No pack within its limits can take a score or a supply this far."""

_DEAREST = 12  # This is two uses at the highest price that a pack may ask.


def check_position(state: SettlersState) -> None:
    """Raise `BadInput` unless the position can occur. Each check relies on those before it."""
    _check_seats(state.table)
    _check_conditions(state.table)
    _check_cards(state)
    _check_places(state)
    _check_deals(state)
    _check_this_round(state.table)
    _check_phase(state)
    _check_agenda(state.table)
    _check_cards_to_choose_from(state)


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise BadInput(otherwise)


def _check_seats(table: Table) -> None:
    set_up, empires = table.set_up, table.empires
    factions = set(set_up.factions) & set_up.card_set.factions.keys()
    _require(
        len(factions) == set_up.players > 0
        and [empire.faction for empire in empires] == [*set_up.factions, *[None] * set_up.is_solo],
        _("the players do not each have a faction of their own"),
    )
    variants = tuple(variant for variant in Variant if variant in set_up.variants)
    _require(
        set_up.variants == (() if set_up.is_solo else variants)
        and not DRAFT_VARIANTS.issubset(variants),
        _("the variants do not fit"),
    )
    mentioned = {table.first, table.turn, *table.winners, *(task.seat for task in table.agenda)}
    _require(max(mentioned) < set_up.players, _("it names a seat that is not in the game"))
    for seat, empire in enumerate(empires):
        lying = {good for at in empire.locations.values() for good in at.paid + at.hoard}
        _require(
            tuple(empire.supply) == HELD and lying.issubset(HELD),
            _("a player holds something that cannot be held"),
        )
        lenders = {location.lender for location in empire.locations.values()} - {None}
        opponents = set(range(len(empires))) - {seat} if empire.faction else set()
        _require(lenders <= opponents, _("a location is borrowed from nobody"))


def _check_conditions(table: Table) -> None:
    conditions = table.set_up.conditions
    fitting = not seats_problem(conditions, table.set_up.players)
    for seat, empire in enumerate(table.empires):
        lasting = {card: at for card, at in empire.locations.items() if at.lasting}
        fitting &= lasting.keys() == {effect.key for effect in conditions.of_seat(seat).lasting}
        fitting &= not any(at.is_protected or at.lender is not None for at in lasting.values())
    _require(
        fitting and table.round >= conditions.round,
        _("the position does not fit the changed conditions"),
    )


def _check_cards(state: SettlersState) -> None:
    table, decks = state.table, state.table.set_up.decks
    lasting = [effect.key for seat in table.set_up.conditions.seats for effect in seat.lasting]
    hidden = chain(*state.decks.values(), *state.hands, *state.looking_at, *state.markers)
    _require(
        state.decks.keys() == table.discards.keys() == decks.keys()
        and sorted(chain(table.open_cards(), hidden)) == sorted(chain(lasting, *decks.values())),
        _("the cards do not add up"),
    )


def _check_places(state: SettlersState) -> None:
    table, set_up = state.table, state.table.set_up

    def only(cards: Iterable[str], *decks: str | None) -> None:
        fitting = all(set_up.deck_of(card) in decks for card in cards)
        _require(fitting, _("a card lies where no card of its deck can be"))

    for deck, pile in state.decks.items():
        only(pile + table.discards[deck], deck)
    only(table.offer, COMMON)
    only(table.collection, *[COMMON, *set_up.factions] * set_up.is_solo)
    for seat, empire in enumerate(table.empires):
        held, looked_at = state.hands[seat], state.looking_at[seat]
        tucked = (location.tucked for location in empire.locations.values())
        standing = (card for card, at in empire.locations.items() if not at.lasting)
        built = chain(standing, empire.foundations, *tucked)
        if empire.faction is None:
            only(empire.locations, COMMON)
            bare = Empire(None, locations=empire.locations, deals=empire.deals)
            _require(empire == bare and not held + looked_at, _("the rival owns too much"))
        only(built, COMMON, *set_up.factions)
        only(held + looked_at, COMMON, empire.faction)
        if not _may_mix_decks(table, seat):
            only(looked_at, *map(set_up.deck_of, looked_at[:1]))
        only(state.markers[seat], empire.faction)


def _may_mix_decks(table: Table, seat: int) -> bool:
    """Return whether the seat is to keep one of the cards that it draws from either deck."""
    keeping = (task for task in table.agenda if task.seat == seat and type(task.part) is s.Keep)
    return any(any(map(_draws_one_by_one, _parts_of_source(table, task))) for task in keeping)


def _parts_of_source(table: Table, task: Task[Any]) -> list[p.AnyEffect]:
    card = table.set_up.cards.get(task.source or "")
    return p.every_part(card.design.effect + card.design.bonus) if card else []


def _draws_one_by_one(part: object) -> bool:
    return isinstance(part, p.Sift) and part.deck == "each"


def _check_this_round(table: Table) -> None:
    """Check what the players have built for sets, and the workers sent to open productions."""
    set_up = table.set_up
    in_game = {card for deck in (COMMON, *set_up.factions) for card in set_up.decks[deck]}
    building = [task.seat for task in table.agenda if type(task.part) is s.PlaceLocation]
    for seat, empire in enumerate(table.empires):
        fitting = not empire.built
        if "set" in set_up.card_set.triggered_by:
            has_had_time = len(empire.built) + building.count(seat) <= empire.actions
            fitting = has_had_time and in_game.issuperset(empire.built)
        _require(fitting, _("a player cannot have built these cards in this round"))
        for card in set_up.card_set.open_productions.intersection(empire.locations):
            at = empire.locations[card]
            _require(
                at.used <= MOST_WORKERS and at.paid == (Good.WORKER,) * at.used and not at.blocked,
                _("the workers on an open production do not add up"),
            )


def _check_deals(state: SettlersState) -> None:
    table = state.table
    # A location that was dealt with may have gone since, but never back to a hand or a deck.
    once_built = {*chain(*table.discards.values())}
    for empire in table.empires:
        once_built.update(empire.locations, empire.foundations)
    dealt = [deal.card for empire in table.empires for deal in empire.deals]
    for empire, markers in zip(table.empires, state.markers, strict=True):
        marked = [deal.card for deal in empire.deals if deal.kind is DealKind.LOCATION]
        _require(
            all(_is_as_printed(table.set_up, deal) for deal in empire.deals)
            and (empire.faction is not None or all(d.kind is DealKind.ATTACK for d in empire.deals))
            and len(marked) == len(markers)
            and all(card in once_built and dealt.count(card) == 1 for card in marked),
            _("a deal does not fit its card"),
        )


def _is_as_printed(set_up: SetUp, deal: Deal) -> bool:
    if deal.kind is DealKind.ATTACK:
        return ATTACK in set_up.decks and ATTACK_CARDS.get(deal.card) is deal.good
    return deal.card in set_up.cards and set_up.cards[deal.card].deal is deal.good


def _check_phase(state: SettlersState) -> None:
    table = state.table
    match table.phase:
        case Phase.CARDS | Phase.PRODUCTION:
            fitting = not table.acted and not any(empire.passed for empire in table.empires)
        case Phase.ACTIONS:
            fitting = not table.empires[table.turn].passed and (table.acted or not table.agenda)
        case Phase.ATTACK:
            passed = table.empires[solo.PLAYER].passed
            fitting = table.set_up.is_solo and not table.acted and passed == (table.round == ROUNDS)
        case Phase.CLEAN_UP:
            fitting = False  # Clean-up needs no decision, so no game rests there.
        case Phase.OVER:
            fitting = table.round == ROUNDS and not table.acted and not table.agenda
    _require(fitting and table.acted >= table.exchanging, _("the turn does not fit the phase"))
    winners = rounds.winners(state) if state.is_over else ()
    _require(table.winners == winners, _("the winners contradict the scores"))


def _check_agenda(table: Table) -> None:
    """The agenda must hold the rest of the phase's course, and above it only what came of that."""
    course = rounds.course(table)[::-1]
    pairs = zip(table.agenda, course, strict=False)
    left = next((n for n, (task, due) in enumerate(pairs) if task != due), len(course))
    above = table.agenda[left:]
    if table.phase is Phase.CARDS:
        fitting = not above
    elif table.phase is Phase.ATTACK:
        fitting = above == [Task(solo.PLAYER, solo.aim(table))] and above[0].part is not None
    else:
        fitting = all(_can_follow(table, task, is_next=task is above[-1]) for task in above)
    goes_on = not course or table.agenda[:1] == course[:1]
    _require(fitting and goes_on, _("what is still to happen does not fit the phase"))
    is_decision = not table.agenda or type(table.agenda[-1].part) in agenda.DECISIONS
    _require(is_decision, _("the player to move has no move"))


def _can_follow(table: Table, task: Task[Any], *, is_next: bool) -> bool:
    """Return whether an action or a production can have led to this task."""
    cards, empire = table.set_up.cards, table.empires[task.seat]
    if not all(card in cards for card in (*task.chain, task.source) if card is not None):
        return False
    is_from_open = task.source in table.set_up.card_set.open_productions
    match task.part:
        case s.Pay(price=price, onto_source=onto_source):
            has_place = not onto_source or (task.source in empire.locations and not is_from_open)
            is_price = 0 < len(price) <= _DEAREST and {*price} <= {*HELD, Good.RESOURCE}
            return is_next and has_place and is_price and can_pay(empire.supply, price)
        case s.Keep(rest=rest):
            is_drawing = table.agenda[-2:-1] == [task] and _draws_one_by_one(table.agenda[-1].part)
            return (is_next or is_drawing) and rest != "pass"
        case s.Trade(vp=vp, limit=limit, points=points):
            return all(0 <= number <= MOST_COUNTED for number in (vp, limit, points))
        case s.OfferFeatures(features=features):
            distinct = len(set(features)) == len(features)
            return distinct and all(c in cards and cards[c].design.when for c in features)
        case s.PayUpkeep():
            return table.phase is Phase.PRODUCTION
        case s.PlaceDeal():
            return task.source is not None and cards[task.source].deal is not None
        case s.Resolve(what="trigger") if is_from_open:
            return False
        case p.Choose() | p.PricedOptions() | p.Sift(deck="each"):
            return task.part in _parts_of_source(table, task)
        case s.FireFeatures(on="set"):
            return task.source in empire.built
        case s.PlaceLocation() | s.Resolve() | s.FireFeatures(on="build"):
            return task.source is not None
        case s.Receive() | s.GainOne() | s.FreeSamurai() | s.CountVp() | s.FireFeatures() | Part():
            return True
    return isinstance(task.part, s.DiscardCard | s.DiscardDeal | s.GiveUpHouse)


def _check_cards_to_choose_from(state: SettlersState) -> None:
    """No revealed or drawn card may be left lying once the agenda is done."""
    table = state.table
    parts = [task.part for task in table.agenda]
    drafting = parts[-1:] == [s.Draft()]
    takers = sum(isinstance(part, s.Draft | s.RivalDrafts) for part in parts)
    fitting = drafting and (len(table.offer) <= takers or not table.set_up.is_solo)
    if Variant.ROLLING in table.set_up.variants:
        fitting = fitting and len(table.offer) <= min(takers + 1, rounds.ROLLING_OFFER)
    _require(fitting or not table.offer, _("the revealed cards do not fit the phase"))
    keepers = {task.seat for task in table.agenda if isinstance(task.part, s.Keep)}
    _require(
        all(seat in keepers for seat, cards in enumerate(state.looking_at) if cards),
        _("a player looks at cards without having to choose"),
    )
    if parts and _draws_one_by_one(parts[-1]):
        has_room = len(state.looking_at[table.to_move]) < parts[-1].draw
        _require(has_room, _("a player has drawn too many cards"))
