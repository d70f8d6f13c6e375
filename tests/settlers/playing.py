"""Helpers that play test positions through a match, with moves in the notation of saves.

A card's first copy may go without its number: "build mill" is "build mill.1".
"""

import re

import pytest

from boardgames import IllegalMove, Match
from boardgames.games import GAMES
from boardgames.settlers.save import dump_position, restore_position
from boardgames.settlers.steps import Phase
from tests.settlers.positions import player, position, supply_of


def match_at(*players, **set_up):
    return Match(position(*players, **set_up))


def alone(rules="quick", round=1, **seat):
    """Return a match for two in which the opponent has passed, so that seat 0 has every turn."""
    return match_at(player(**seat), player(passed=True), rules=rules, round=round)


def short(text):
    return re.sub(r"\.1\b", "", str(text))


def names(cards):
    return [short(card) for card in cards]


def play(match, *moves):
    """Make the moves, storing and restoring each position on the way; return all their events."""
    events = []
    for name in moves:
        options = {short(move): move for move in match.state.legal_moves()}
        assert short(name) in options
        events += match.play(options[short(name)])
        assert restored(match.state) == match.state
    return events


def restored(state):
    cards = state.table.set_up.card_set
    return restore_position(cards, dump_position(state), state.seed, state.rules)


def refusal(match, move):
    """Return the reason for which a move is refused."""
    before = match.state.copy()
    with pytest.raises(IllegalMove) as refused:
        match.play(move)
    assert match.state == before
    return str(refused.value)


def legal(match, prefix=""):
    """Return the legal moves whose notation starts with `prefix`."""
    return {name for name in names(match.state.legal_moves()) if name.startswith(prefix)}


def choices(match):
    """Return what follows "choose" in each legal move."""
    return {name.removeprefix("choose ") for name in legal(match, "choose ")}


def pass_round(match):
    """End the turn and let everyone pass, up to the next decision of another phase."""
    events, round_ = [], match.state.round
    while (match.state.table.phase, match.state.round) == (Phase.ACTIONS, round_):
        events += play(match, "end turn" if match.state.table.acted else "pass")
    return events


def draft(match):
    """Take the first card each time, up to the next decision of another phase."""
    events = []
    while match.state.table.phase is Phase.CARDS:
        events += match.play(match.state.legal_moves()[0])
    return events


def next_round(match):
    """Play on to the first decision after the next draft."""
    return pass_round(match) + draft(match)


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]


def told(match, events, seat=0):
    """Return the log's sentences as `seat` reads them. The players are Ann, Bob, Cy and Di."""
    view, players = match.state.view(seat), ["Ann", "Bob", "Cy", "Di"][: match.state.players]
    sentences = (
        GAMES["settlers"].describe_event(event.seen_by(seat), view, players) for event in events
    )
    return [sentence for sentence in sentences if sentence]


def supply(match, seat=0):
    return supply_of(match.state, seat)


def score(match, seat=0):
    return match.state.scores[seat]


def hand(match, seat=0):
    return names(match.state.hands[seat])


def backs(match, seat=0):
    """Return the deck of each hand card."""
    return list(match.state.view(None).hand_backs[seat])


def built(match, seat=0):
    return names(match.state.table.empires[seat].locations)


def location(match, card):
    key, table = card if "." in card else f"{card}.1", match.state.table
    return table.empires[table.holder(key)].locations[key]


def foundations(match, seat=0):
    return names(match.state.table.empires[seat].foundations)


def deals(match, seat=0):
    """Return the goods of a seat's deals. The solo rival's are its attack line, from the front."""
    return " ".join(deal.good for deal in match.state.table.empires[seat].deals)


def discards(match, deck="common"):
    return names(match.state.table.discards[deck])
