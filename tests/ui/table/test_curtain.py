"""When several people share the screen, each sees only their own cards."""

import re

import pytest

from boardgames import new_game
from boardgames.ui.table.choice import Command, Play
from boardgames.ui.table.common_art import CURTAIN
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.utopia import keys
from boardgames.ui.utopia.keys import Spot
from boardgames.utopia.moves import EndTurn, Welcome
from tests.ui.positions import (
    GREEK,
    KILNS,
    MAYA,
    PERSIAN,
    PRINCE,
    prince_to_move,
    welcoming,
)
from tests.utopia.positions import guests

FRIENDS = ["human", "human", "normal"]
GUEST = keys.Waiting(guests("maya@fire")[0])


def card_art(layer):
    if found := re.fullmatch(r"utopia/card-(?!back)(\w+)", getattr(layer, "name", "")):
        yield found[1]
    for part in getattr(layer, "layers", ()):
        yield from card_art(part)


def faces(player):
    """Return the card faces on screen or in a tooltip, apart from the open discards."""
    sprites = [s for s in player.sprites(*SceneLayer).values() if s.key is not Spot.DISCARDS]
    pictures = [s.picture for s in sprites] + [s.tip().picture for s in sprites if s.tip]
    return {people for picture in pictures for people in card_art(picture)}


def before_the_deal(**changes):
    """Seat 0 welcomes the last guest. Seat 1 leads, so it is the first to see its cards."""
    hands = {0: "greek", 1: "persian"}
    return welcoming(waiting="maya@fire", scores=[0, 5, 0], hands=hands, **changes)


@pytest.mark.parametrize("opener", [CURTAIN, "Show my cards"])
def test_a_hand_is_hidden_until_its_owner_opens_the_curtain(player, opener):
    player.sit_down(prince_to_move(), FRIENDS)
    assert (faces(player), player.glowing()) == (set(), {CURTAIN})
    player.click(opener)
    assert faces(player) == {GREEK}


def test_the_curtain_closes_when_the_turn_passes_and_takes_the_tooltip_along(player):
    player.sit_down(prince_to_move(), FRIENDS).click(CURTAIN)
    player.rest_on(keys.Cards(GREEK))
    player.click("End turn")
    assert faces(player) == set()
    player.click(CURTAIN)
    assert faces(player) == {PERSIAN}


def test_no_card_shows_while_the_computer_plays(player):
    player.sit_down(prince_to_move(), ["human", "normal", "human"])
    player.make(EndTurn())
    player.click(CURTAIN)
    assert faces(player) == set()


def test_a_deal_shows_no_card_in_flight_or_in_the_log(player):
    player.sit_down(before_the_deal(), FRIENDS).animate()
    player.click(CURTAIN)
    player.drag(GUEST, KILNS)
    while player.pass_time(200):
        assert faces(player) == set()
        assert not re.search(r"dealt (a|an|\d [A-Z])", player.prompt)
    assert [line for line in player.log if "dealt" in line] == [
        f"{name} is dealt 5 cards." for name in ("Blue", "Red", "White")
    ]


@pytest.mark.parametrize("keys", [["Ctrl+Z"], ["Ctrl+Z", "Ctrl+Y"]])
def test_undo_and_redo_close_the_curtain_and_tell_no_secret(player, keys):
    player.sit_down(before_the_deal(), FRIENDS, free_undo=True)
    player.drag(GUEST, KILNS)
    for shortcut in keys:
        player.click(CURTAIN)
        assert faces(player)
        player.shortcut(shortcut)
        assert (faces(player), player.words(SceneLayer.NOTE)) == (set(), [])
    assert all(line.endswith(" 5 cards.") for line in player.log if "dealt" in line)


def test_a_guest_can_be_welcomed_with_the_curtain_closed(player):
    player.sit_down(before_the_deal(), FRIENDS)
    player.drag(GUEST, KILNS)
    assert player.match.moves == [Welcome(MAYA, "kilns")]


def test_a_closed_curtain_gives_no_reason_that_guesses_at_the_hand(player):
    player.sit_down(prince_to_move(), FRIENDS)
    prompt = player.prompt
    for piece in (PRINCE, keys.OnScale(GREEK), keys.InCourt(MAYA), Spot.PRIVILEGES):
        player.click(piece)
        assert player.prompt == prompt


def test_the_recap_tells_what_was_missed_and_no_cards(player):
    player.sit_down(before_the_deal(next_cards="egyptian " * 5), FRIENDS)
    player.drag(GUEST, KILNS)
    player.click(CURTAIN)
    sentences = [entry.sentence for entry in player.controller.recap_entries]
    assert sentences == ["Red welcomes a Maya prince to Kilns."]


@pytest.mark.usefixtures("no_animation")
def test_the_curtain_stays_open_while_only_computers_come_between(player, bots):
    player.sit_down(new_game("settlers", 3, seed=4), FRIENDS)
    session, last_person, kept_open = player.window.session, None, 0
    while player.match.state.round < 3:
        state = player.match.state
        if not session.person_to_move:
            assert session.viewer in (None, last_person)
            kept_open += session.viewer is not None
            bots.answer()
            continue
        assert player.controller.is_curtain_closed == (state.to_move != last_person)
        last_person = state.to_move
        player.controller.perform(Command.OPEN_CURTAIN)
        moves = state.legal_moves()
        player.controller.perform(Play((moves[-last_person],)))  # Seat 1 passes early.
    assert kept_open
