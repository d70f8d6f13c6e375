"""The course of the game: cards, production, the order of turns, clean-up and final scoring."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import Any

from boardgames.core.i18n import N_, _
from boardgames.core.state import Event, Move
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers import solo
from boardgames.settlers import steps as s
from boardgames.settlers.abilities.standing import goods_stored_by, standing_points, trade_of_deals
from boardgames.settlers.abilities.supply import look_at_cards, take_cards
from boardgames.settlers.agenda import Decision, Events, automatic, decision
from boardgames.settlers.cards import COMMON, COMMON_LOCATION_VP, FACTION_LOCATION_VP, Kind
from boardgames.settlers.goods import HELD, RESOURCES, Amounts, Good, Goods, goods_of, without
from boardgames.settlers.steps import Phase, Task
from boardgames.settlers.table import ROUNDS, BaseState, Location, SetUp, Table, Variant

PASSED_ALONG = 3
ROLLING_OFFER, FIRST_LAP_OFFER, SECOND_LAP_OFFER = 5, 4, 3
"""The cards that a rolling draft begins with, and those that it is topped up to in each lap."""


def end_turn(table: Table) -> Iterator[Event]:
    table.acted = table.exchanging = False
    yield e.turn_ended(table.turn)
    _next_turn(table)


def pass_round(table: Table) -> Iterator[Event]:
    table.empires[table.turn].passed = True
    yield e.Passed(table.turn)
    _next_turn(table)


def _next_turn(table: Table) -> None:
    for seat in table.clockwise(table.turn + 1):
        if not table.empires[seat].passed:
            table.turn = seat
            return
    if table.set_up.is_solo:
        table.push(Task(table.first, s.BeginPhase(Phase.ATTACK)))
    else:
        table.push(_after_the_round(table))
    if table.round < ROUNDS:
        table.push(Task(table.first, s.BeginPhase(Phase.CLEAN_UP)))


def _after_the_round(table: Table) -> Task[s.BeginPhase]:
    return Task(table.first, s.BeginPhase(Phase.OVER if table.round == ROUNDS else Phase.CARDS))


def course(table: Table) -> list[Task[Any]]:
    """Return the tasks that the present phase begins with, up to the start of the next phase."""
    seats = table.clockwise(table.first)
    match table.phase:
        case Phase.CARDS:
            return [*_card_phase(table, seats), Task(table.first, s.BeginPhase(Phase.PRODUCTION))]
        case Phase.PRODUCTION:
            produce = [Task(seat, s.Produce()) for seat in seats]
            return [*produce, Task(table.first, s.BeginPhase(Phase.ACTIONS))]
        case Phase.ATTACK:
            attacks = [Task(solo.PLAYER, s.Attack())] * table.set_up.conditions.rival.attacks
            return [*attacks, _after_the_round(table)]
    return []


@automatic(s.BeginPhase)
def _begin(state: BaseState, task: Task[s.BeginPhase]) -> Iterator[Event]:
    table, phase = state.table, task.part.phase
    if phase is Phase.OVER:
        yield from _return_borrowed(table)
        yield from _finish(state)
        return
    table.phase, table.turn = phase, table.first
    if phase is Phase.CARDS:
        table.round += 1
    yield e.PhaseBegan(table.round, phase)
    table.push(*course(table))
    if phase is Phase.CLEAN_UP:
        yield from _clean_up(table, table.clockwise(table.first))
    elif phase is Phase.ATTACK:
        yield from _return_borrowed(table)
        yield from solo.begin_attack(table)


def _card_phase(table: Table, seats: tuple[int, ...]) -> list[Task[Any]]:
    variants, first = table.set_up.variants, table.first
    cards: tuple[Good, ...] = (Good.FACTION_CARD,)
    if table.set_up.is_peaceful:
        cards += (Good.COMMON_CARD,)
    tasks: list[Task[Any]] = [Task(seat, s.Receive(cards)) for seat in seats]
    if table.set_up.is_solo:
        return tasks + [Task(first, step) for step in solo.draft(table.set_up.conditions.rival)]
    if Variant.PASS_ALONG in variants:
        tasks += [Task(seat, step) for step in (s.DrawToPass(), s.Keep("pass")) for seat in seats]
        return [
            *tasks,
            Task(first, s.PassAlong()),
            *(Task(seat, s.Keep("discard")) for seat in seats),
        ]
    if Variant.ROLLING in variants:
        return [*tasks, *_rolling_draft(seats)]
    for order in (seats, seats[::-1]):
        drafts = [Task(seat, s.Draft()) for seat in order]
        tasks += [Task(first, s.RevealDraft(len(seats) + 1)), *drafts, Task(first, s.ClearDraft())]
    return tasks


def _rolling_draft(seats: tuple[int, ...]) -> Iterator[Task[Any]]:
    first, players = seats[0], len(seats)
    sizes = [FIRST_LAP_OFFER] * players + [SECOND_LAP_OFFER] * (players - 1)
    yield Task(first, s.RevealDraft(ROLLING_OFFER))
    for seat, size in zip_longest(seats * 2, sizes):
        if size and players > 2:
            yield Task(first, s.TopUpDraft(size))
        yield Task(seat, s.Draft())
    yield Task(first, s.ClearDraft())


@automatic(s.RevealDraft)
def _reveal(state: BaseState, task: Task[s.RevealDraft]) -> Iterator[Event]:
    if cards := (yield from take_cards(state, COMMON, task.part.count)):
        state.table.offer = cards
        yield e.CardsRevealed(cards)


@automatic(s.TopUpDraft)
def _top_up(state: BaseState, task: Task[s.TopUpDraft]) -> Iterator[Event]:
    missing = task.part.size - len(state.table.offer)
    if missing > 0 and (cards := (yield from take_cards(state, COMMON, missing))):
        state.table.offer += cards
        yield e.DraftToppedUp(cards)


@decision(s.Draft)
class DraftRule(Decision[s.Draft]):
    prompt = N_("Choose one of the revealed cards for your hand.")
    refusal = N_("First take one of the revealed cards.")
    instruction = N_("Take {card}.")

    def options(self, state: BaseState, task: Task[s.Draft]) -> list[Move]:
        return [*map(m.pick_card, state.table.offer)]

    def apply(self, state: BaseState, task: Task[s.Draft], move: m.PickCard) -> Events:
        state.table.offer = without(state.table.offer, move.card)
        state.hands[task.seat] += (move.card,)
        yield e.Drafted(task.seat, move.card)


@automatic(s.ClearDraft)
def _clear_offer(state: BaseState, task: Task[s.ClearDraft]) -> Iterator[Event]:
    table = state.table
    if cards := table.offer:
        table.offer = ()
        table.discard(*cards)
        yield e.OfferCleared(cards)


@automatic(s.DrawToPass)
def _draw_to_pass(state: BaseState, task: Task[s.DrawToPass]) -> Iterator[Event]:
    return look_at_cards(state, task.seat, COMMON, PASSED_ALONG)


@automatic(s.PassAlong)
def _pass_along(state: BaseState, task: Task[s.PassAlong]) -> Iterator[Event]:
    state.looking_at.insert(0, state.looking_at.pop())
    for seat, cards in enumerate(state.looking_at):
        if cards:
            yield e.CardsReceived(seat, COMMON, len(cards), cards)


@automatic(s.Produce)
def _produce(state: BaseState, task: Task[s.Produce]) -> Iterable[Event]:
    """Collect from the board, then from the deals, then from each production location."""
    table, empire = state.table, state.table.empires[task.seat]
    designs = {card: table.set_up.cards[card].design for card in empire.locations}
    empire.has_shield = True
    board, deals = table.set_up.boards[task.seat].produces, goods_of(d.good for d in empire.deals)
    if trade := trade_of_deals(designs.values(), deals):
        income = [s.Receive(board), trade]
    else:
        income = [s.Receive(goods_of(board + deals))]
    producers = [card for card, design in designs.items() if design.kind is Kind.PRODUCTION]
    if table.set_up.upkeep[task.seat]:
        table.push(task.then(s.PayUpkeep()))
    if table.round == (conditions := table.set_up.conditions).round:
        effects = conditions.of_seat(task.seat).lasting
        table.push(*[task.then(s.BONUS, effect.key) for effect in effects if effect.bonus])
    table.push(*map(task.then, income), *[task.then(s.PRODUCTION, c) for c in producers])
    return ()


def upkeep_paid(upkeep: Goods, held: Amounts) -> Goods:
    """Return what is paid from these goods. A worker stands in for each piece that is lacking."""
    paid: Goods = ()
    for due in upkeep:
        payable = (good for good in (due, Good.WORKER) if held.get(good, 0) >= paid.count(good) + 1)
        paid += tuple(payable)[:1]
    return goods_of(paid)


@automatic(s.PayUpkeep)
def _pay_upkeep(state: BaseState, task: Task[s.PayUpkeep]) -> Iterator[Event]:
    supply = state.table.empires[task.seat].supply
    if paid := upkeep_paid(state.table.set_up.upkeep[task.seat], supply):
        for good in paid:
            supply[good] -= 1
        yield e.UpkeepPaid(task.seat, paid, None)


def stored_goods(table: Table, seat: int) -> set[Good]:
    """Return the kinds of goods that a player keeps at clean-up."""
    return goods_stored_by(table.set_up, seat, table.empires[seat].locations)


def _clean_up(table: Table, seats: tuple[int, ...]) -> Iterator[Event]:
    for seat in seats:
        supply, kept = table.empires[seat].supply, stored_goods(table, seat)
        returned: Goods = ()
        stored: Goods = ()
        for good, count in supply.items():
            if good in kept:
                stored += (good,) * count
            elif count:
                returned += (good,) * count
                supply[good] = 0
        yield e.CleanedUp(seat, returned, stored)
    yield from _return_borrowed(table)
    for empire in table.empires:
        empire.locations = {card: at.cleaned_up() for card, at in empire.locations.items()}
        empire.has_shield, empire.passed, empire.actions = False, False, 0
        empire.built = ()
    table.first = table.turn = seats[1 % len(seats)]


def _return_borrowed(table: Table) -> Iterator[Event]:
    for seat, empire in enumerate(table.empires):
        for card, location in list(empire.locations.items()):
            if location.lender is not None:
                del empire.locations[card]
                table.empires[location.lender].add_location(card, location._replace(lender=None))
                yield e.Returned(seat, card, location.lender)


# Final scoring

TITLES = {
    0: N_("Commoner"),
    30: N_("Servant"),
    40: N_("Squire"),
    50: N_("Knight"),
    60: N_("Castellan"),
    70: N_("King"),
    80: N_("Emperor"),
}
"""The titles of the solo game, by the lowest score that earns each."""


def final_points(table: Table, seat: int) -> Iterator[e.Scored]:
    """Yield what the seat would add to its score if the game ended now."""
    owned, cards = owned_locations(table, seat), table.set_up.cards
    usual = [cards[card] for card in owned if cards[card].design.vp is None]
    common = sum(card.is_common for card in usual)
    faction = len(usual) - common
    yield e.Scored(seat, common * COMMON_LOCATION_VP, None, e.Reason.COMMON_LOCATIONS)
    yield e.Scored(seat, faction * FACTION_LOCATION_VP, None, e.Reason.FACTION_LOCATIONS)
    for card, location in owned.items():
        if points := cards[card].design.vp:
            yield e.Scored(seat, points, card, e.Reason.OWN_VP)
        if points := standing_points(cards[card].design, location):
            yield e.Scored(seat, points, card, e.Reason.ABILITY)


def owned_locations(table: Table, seat: int) -> dict[str, Location]:
    """Return the seat's locations, with those it has lent out and without those it has borrowed."""
    return {
        card: location
        for holder, empire in enumerate(table.empires)
        for card, location in empire.locations.items()
        if (holder if location.lender is None else location.lender) == seat and not location.lasting
    }


def projected_score(table: Table, seat: int) -> int:
    future_points = () if table.phase is Phase.OVER else final_points(table, seat)
    return table.empires[seat].score + sum(scored.points for scored in future_points)


def faction_locations(table: Table, seat: int) -> int:
    return sum(not table.set_up.cards[card].is_common for card in owned_locations(table, seat))


def score_and_tie_breaks(table: Table, seat: int, hand_size: int) -> tuple[int, int, int]:
    """Return the seat's score and its two tie-breaks."""
    empire = table.empires[seat]
    counted = (*RESOURCES, Good.WORKER) if table.set_up.full_rules else HELD
    return empire.score, sum(empire.supply[good] for good in counted), hand_size


def _finish(state: BaseState) -> Iterator[Event]:
    table = state.table
    for seat in table.clockwise(table.first):
        for scored in list(final_points(table, seat)):
            if scored.points:
                table.empires[seat].score += scored.points
                yield scored
    table.winners, table.phase = winners(state), Phase.OVER
    yield e.GameEnded(table.winners, max(state.scores))


def winners(state: BaseState) -> tuple[int, ...]:
    """Return the winning seats. The final points must already have been scored."""
    table = state.table
    if table.set_up.is_solo and faction_locations(table, 0) <= len(table.collection):
        return ()
    ranks = [
        score_and_tie_breaks(table, seat, len(state.hands[seat])) for seat in table.clockwise(0)
    ]
    return tuple(seat for seat, own in enumerate(ranks) if own == max(ranks))


def has_titles(set_up: SetUp) -> bool:
    """The titles are for a solo game of all five rounds."""
    return set_up.is_solo and set_up.conditions.round == 1


def title(score: int) -> str:
    """Return the title that the winner of a solo game earns with this score.

    >>> title(29), title(30)
    ('Commoner', 'Servant')
    """
    reached = max(least for least in TITLES if score >= least)
    return _(TITLES[reached])
