"""Phase 2: dealing, discarding and the hand limit."""

from collections import Counter

import pytest

from boardgames.utopia.events import CardsDealt, DeckReshuffled
from boardgames.utopia.table import Step
from tests.utopia.playing import legal, match_at, of_kind, play, refusal, welcoming
from tests.utopia.positions import ALL_FIVE, hand, peoples


def deal(**set_up):
    """The match just after the deal, and the events that led there."""
    match = welcoming(waiting="maya@fire", **set_up)
    return match, play(match, "welcome maya to amber")


def test_five_cards_are_dealt_to_each_player_in_order_of_standing():
    match, _ = deal(scores=[1, 0, 2], next_cards="maya " * 5 + "greek " * 5 + "chinese " * 5)
    assert [hand(match.state, seat).split() for seat in (2, 0, 1)] == [
        ["maya"] * 5,
        ["greek"] * 5,
        ["chinese"] * 5,
    ]


@pytest.mark.parametrize(
    ("standing", "discarders"),
    [
        ([1, 0], [1, 1]),
        ([2, 0, 1], [2, 2, 0]),
        ([3, 1, 0, 2], [3, 3, 1, 0]),
        ([4, 3, 2, 1, 0], [4, 4, 3, 2, 1]),
    ],
)
def test_the_first_discards_two_the_last_none_and_the_others_one(standing, discarders):
    match, _ = deal(players=len(standing), standing=standing)
    order = []
    while match.state.table.step is Step.DISCARD:
        order.append(match.state.to_move)
        play(match, min(legal(match)))
    assert order == discarders
    assert (match.state.table.step, match.state.to_move) == (Step.PLAY, standing[0])


def test_a_discard_comes_from_the_whole_hand_and_lies_face_up():
    match, _ = deal(hands={0: "greek"}, next_cards="maya " * 5)
    assert legal(match) == {"discard maya", "discard greek"}
    assert refusal(match, "discard persian") == "You do not hold a Persian card."
    play(match, "discard greek")
    assert match.state.view(1).table.discards == ("greek",)


def test_the_discards_stay_where_they_are_while_the_deck_suffices():
    match, events = deal(discards=f"{ALL_FIVE} " * 7)
    assert not of_kind(DeckReshuffled, events)
    assert (len(match.state.deck), len(match.state.table.discards)) == (0, 35)


def test_the_last_cards_of_the_deck_are_dealt_before_the_shuffled_discards():
    match, events = deal(discards="maya persian chinese greek " * 10 + "egyptian " * 3)
    first, second, _ = of_kind(CardsDealt, events)
    assert (*first.cards, *second.cards[:2]) == peoples("egyptian " * 7)
    assert len(of_kind(DeckReshuffled, events)) == 1
    assert (len(match.state.deck), match.state.table.discards) == (35, ())


def test_the_cards_suffice_for_five_full_hands():
    match, _ = deal(players=5, hands=dict.fromkeys(range(5), ALL_FIVE), discards=f"{ALL_FIVE} " * 5)
    assert match.state.view(None).hand_sizes == (10,) * 5


def test_five_cards_carry_over_to_the_next_round():
    match = match_at(hands={0: ALL_FIVE})
    play(match, "end turn", "end turn", "end turn")
    assert (match.state.round, hand(match.state, 0)) == (2, ALL_FIVE)


def test_a_larger_hand_is_discarded_down_to_five_at_the_end_of_the_turn():
    match = match_at(hands={0: f"{ALL_FIVE} greek greek"})
    play(match, "end turn", "discard greek")
    assert match.state.to_move == 0
    assert refusal(match, "raise greek") == "First discard a card."
    play(match, "discard maya")
    assert match.state.to_move == 1
    assert Counter(match.state.table.discards) == {"greek": 1, "maya": 1}


def test_cards_cannot_be_thrown_away_freely():
    reason = refusal(match_at(hands={0: "maya"}), "discard maya")
    assert reason == "You do not have to discard now. You keep the cards that you do not play."


def test_a_turn_takes_any_number_of_cards_and_discards_them():
    match = match_at(hands={0: "egyptian " * 4 + "greek"})
    play(match, *["raise egyptian"] * 4, "raise greek")
    assert Counter(match.state.table.discards) == {"egyptian": 4, "greek": 1}
    assert legal(match) == {"end turn"}
