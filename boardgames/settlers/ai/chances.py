"""The winning chances, from the model's estimates and from what goods and cards can still buy."""

import math
from functools import cache

from boardgames.core.chances import ChanceInputs, Fit, chances, load_fits
from boardgames.core.package import RESOURCES
from boardgames.settlers import steps as s
from boardgames.settlers.ai import features as f
from boardgames.settlers.ai.card_values import situation_of, solo_lead, usual_values
from boardgames.settlers.ai.expected_score import ExpectedScore
from boardgames.settlers.ai.model import shipped_model
from boardgames.settlers.conditions import USUAL_RIVAL
from boardgames.settlers.solo import PLAYER
from boardgames.settlers.state import SettlersState
from boardgames.settlers.table import ROUNDS, Table

FITS = RESOURCES / "settlers" / "chances.json"

_FIRST_TRAINED_STAGE = f.stage(1, f.ACTING)
"""Training sees no position of the first draft. The model's weights for it are far too low."""
_MOST_DRAWS_PER_ROUND = 8
"""Faction cards beyond so many for each round left are never drawn, and count for nothing."""
_LEAD_PER_ATTACK = 0.25
"""What one more attack of the solo rival costs the player's lead."""


def winning_chances(state: SettlersState, *, open_hands: bool) -> list[float]:
    if state.is_over:
        return state.win_shares
    return chances(_shipped_fits(), chance_inputs(state, open_hands=open_hands))


def chance_inputs(state: SettlersState, *, open_hands: bool) -> ChanceInputs:
    model, table = shipped_model(), state.table
    seats, is_solo = table.set_up.seats, table.set_up.is_solo
    encodings = model.encoder.encode(state, known=seats if open_hands else ())
    futures = [
        model.network.future_points(own.total, max(own.stage, _FIRST_TRAINED_STAGE))
        for own in encodings
    ]
    estimates = [
        [
            *(_solo_estimates(state) if is_solo else [own.points + future]),
            future,
            *_prospects(state, seat, own.points, open_hands=open_hands),
        ]
        for seat, own, future in zip(seats, encodings, futures, strict=True)
    ]
    # A lead is safer if nobody has many points still to make.
    doubts = [1, math.log(1 + max(*futures, 0) / 10)]
    return ChanceInputs(
        group=("solo, " if is_solo else "") + ("all hands" if open_hands else "open table"),
        stage=f"round {table.round}",
        estimates=estimates,
        doubts=doubts if is_solo else [*doubts, math.log(len(seats) - 1)],
        needed=sum(_handicap(table)) if is_solo else 0,
    )


def results(state: SettlersState) -> list[float]:
    """Return what the estimates foretell, for a finished game. A solo game is lost at a tie."""
    if state.table.set_up.is_solo:
        return [solo_lead(state.table) - 0.5]
    return list(map(float, state.scores))


def _solo_estimates(state: SettlersState) -> list[float]:
    """The rival's share of a draft is certain, so it counts before the rival has taken it."""
    table = state.table
    deck = state.decks[table.set_up.factions[PLAYER]]
    drafts = sum(type(task.part) is s.RivalDrafts for task in table.agenda)
    return [
        solo_lead(table) - drafts + _handicap(table)[0],
        1,
        min(len(deck), _MOST_DRAWS_PER_ROUND * (ROUNDS + 1 - table.round)),
        len(table.empires[PLAYER].deals),
        table.set_up.boards[PLAYER].japanese_rules,  # The rival also attacks faction locations.
    ]


def _handicap(table: Table) -> tuple[float, float]:
    """Return what the rival's strength has cost the lead so far, and will still cost it.

    Both are counted against the usual rival, to which the weights are fitted.
    """
    conditions, later = table.set_up.conditions, ROUNDS - table.round
    rival, begun = conditions.rival, table.round + 1 - conditions.round
    draft = rival.cards - USUAL_RIVAL.cards
    attacks = _LEAD_PER_ATTACK * (rival.attacks - USUAL_RIVAL.attacks)
    so_far = rival.head_start + draft * begun + attacks * (begun - 1)
    return so_far, draft * later + attacks * (later + 1)


def _prospects(state: SettlersState, seat: int, points: int, *, open_hands: bool) -> list[float]:
    """Return what the rules of thumb expect of a seat, and what its very cards add to that."""
    values, hand = usual_values(situation_of(state, seat)), state.hands[seat]
    # A card that the seat did not hold at the start counts as an average one.
    without_cards = state.copy()
    without_cards.hands[seat] = without_cards.looking_at[seat] = ()
    by_backs = ExpectedScore(without_cards, seat, values).points(state)
    faction_cards = sum(not state.table.set_up.cards[card].is_common for card in hand)
    if not open_hands:
        return [by_backs - points, faction_cards]
    by_faces = ExpectedScore(state, seat, values).points(state)
    for_later = sum(values.held[card] for card in hand)
    return [by_backs - points, faction_cards, by_faces - by_backs, for_later]


@cache
def _shipped_fits() -> dict[str, Fit]:
    return load_fits(FITS)
