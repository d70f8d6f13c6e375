"""Finds the move that is made for a player of Imperial Settlers who has nothing to decide."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace

from boardgames.core.i18n import _
from boardgames.core.state import Move
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers.abilities import EFFECTS
from boardgames.settlers.abilities.locations import LOCATION_PRICE
from boardgames.settlers.abilities.open_production import open_productions
from boardgames.settlers.cards import COMMON
from boardgames.settlers.goods import Good
from boardgames.settlers.state import SettlersState, SettlersView
from boardgames.settlers.table import MOST_ACTIONS, Table
from boardgames.ui.table.auto_move import AutoMove
from boardgames.ui.table.presenter import world_of


def auto_move(view: SettlersView) -> AutoMove | None:
    world, table = world_of(view), view.table
    legal = world.legal_moves()
    if table.agenda:
        if not _all_alike(world, legal):
            return None
        reason = _("There is only one option, so it is chosen for you.")
        return AutoMove(legal[0], reason, tells_hand=bool(view.hand or view.looking_at))
    passing = AutoMove(
        m.PASS,
        _("There is no action that you can still take, so you pass."),
        _could_afford_something(view),
    )
    if not table.acted:
        return passing if _must_pass(legal) else None
    if m.Exchange in map(type, legal):
        return None
    if rivals := [seat for seat in table.targets(table.turn) if seat in table.set_up.seats]:
        if not _free_moves_can_wait(view, rivals):
            return None
        return AutoMove(m.END_TURN, _end_turn_reason(legal))
    # With no rival left to move, the player's next action ends the turn, if they have one.
    stuck = _must_pass(_after(world, m.END_TURN).legal_moves())
    return replace(passing, move=m.END_TURN) if stuck else None


def _end_turn_reason(legal: Sequence[Move]) -> str:
    if set(map(type, legal)) == {m.EndTurn, m.PutShield}:
        return _("Your turn ends, unless you pick up your shield to protect a location.")
    if set(map(type, legal)) == {m.EndTurn, m.TuckCard}:
        return _("Your turn ends, unless you pick up a hand card to tuck under a location.")
    return _("Your turn ends, unless you pick up a highlighted piece for a free move.")


def _must_pass(legal: Sequence[Move]) -> bool:
    """Return whether only passing matters. A player who has passed needs no shield."""
    return all(isinstance(move, m.Pass | m.PutShield) for move in legal)


def _could_afford_something(view: SettlersView) -> bool:
    """Return whether the player might have an action, for all that the others know."""
    return bool(view.hand) and any(view.table.empires[view.table.turn].supply.values())


def _all_alike(world: SettlersState, answers: Sequence[Move]) -> bool:
    if len({_equivalence_key(world.table, move) for move in answers}) == 1:
        return True
    first = _after(world, answers[0])
    return all(_after(world, move) == first for move in answers[1:])


def _equivalence_key(table: Table, move: Move) -> Hashable:
    """Return one key for all foundations, and one for equal cards that are in the same state."""
    if not isinstance(move, m.PickCard):
        return move
    if move.card in table.empires[table.to_move].foundations:
        return Good.HOUSE
    card, holder = table.set_up.cards[move.card], table.holder(move.card)
    location = None if holder is None else table.empires[holder].locations[move.card]
    return card.design.id, card.price, card.houses, card.raze, card.deal, holder, location


def _after(world: SettlersState, move: Move) -> SettlersState:
    after = world.copy()
    after.apply(move)
    return after


def _free_moves_can_wait(view: SettlersView, rivals: Sequence[int]) -> bool:
    """Return whether the player gets another turn, with no rival able to attack before it."""
    has_another_turn = view.table.empires[view.table.turn].actions < MOST_ACTIONS
    return has_another_turn and not any(_can_strike(view, rival) for rival in rivals)


def _can_strike(view: SettlersView, rival: int) -> bool:
    """Return whether a rival could attack, going by their swords, locations and decks."""
    set_up, empire = view.table.set_up, view.table.empires[rival]
    if empire.supply[Good.SWORD] >= LOCATION_PRICE and not set_up.is_peaceful:
        return True
    held = (card for deck in (COMMON, set_up.factions[rival]) for card in set_up.decks[deck])
    usable = (*empire.locations, *open_productions(view.table, rival))
    return _is_hostile(set_up.cards[card].design.effect for card in usable) or (
        bool(view.hand_backs[rival]) and _is_hostile(set_up.cards[c].design.bonus for c in held)
    )


def _is_hostile(abilities: Iterable[tuple[p.AnyEffect, ...]]) -> bool:
    return any(
        EFFECTS[type(part)].is_hostile for parts in abilities for part in p.every_part(parts)
    )
