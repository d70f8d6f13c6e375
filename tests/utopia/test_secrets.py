"""What is hidden, and from whom."""

import pytest

from boardgames.core.rng import Rng
from boardgames.utopia import events as e
from boardgames.utopia import save
from boardgames.utopia.material import hand_of
from tests.utopia.playing import end_turns, match_at, of_kind, play, welcoming
from tests.utopia.positions import peoples, position


def test_a_seat_sees_its_own_hand_and_only_the_size_of_the_others():
    state = position(hands={0: "maya greek", 1: "persian"})
    assert state.view(0).hand == hand_of(*peoples("maya greek"))
    assert state.view(0).hand_sizes == (2, 1, 0)
    other = position(hands={0: "maya greek", 1: "chinese"})
    assert state.view(0) == other.view(0)
    assert state.view(1) != other.view(1)


def test_an_onlooker_sees_no_hand():
    assert position(hands={0: "maya"}).view(None) == position(hands={0: "greek"}).view(None)


def test_the_order_of_deck_and_bag_and_the_seed_are_hidden():
    one, other = position(seed=1), position(seed=2)
    assert one.deck != other.deck
    assert one.bag != other.bag
    assert one.view(0) == other.view(0)


def test_dealt_cards_are_shown_to_their_receiver_alone():
    events = play(welcoming(waiting="maya@fire"), "welcome maya to amber")
    dealt = of_kind(e.CardsDealt, events)[0]
    assert len(dealt.seen_by(0).cards) == 5
    assert dealt.seen_by(1) == dealt.seen_by(None) == e.CardsDealt(0, 5, ())
    assert [dealt.reveals(seat) for seat in range(3)] == [True, False, False]


def test_a_played_card_is_news_to_everyone_but_its_player():
    (played,) = of_kind(e.CardsPlayed, play(match_at(hands={0: "greek"}), "raise greek"))
    assert [played.reveals(seat) for seat in range(3)] == [False, True, True]


def test_guests_from_the_bag_are_news_to_everyone():
    (drawn,) = play(welcoming(), "draw surprise guest")
    (arrived,) = of_kind(e.GuestsArrived, end_turns(match_at()))
    assert all(event.reveals(seat) for event in (drawn, arrived) for seat in range(3))


@pytest.mark.parametrize("seat", [1, None])
def test_a_guess_at_a_rivals_hand_lets_them_finish_the_privilege_they_began(seat):
    match = match_at(hands={0: "maya greek"}, privileges={0: 1})
    play(match, "privilege greek as maya")
    for seed in range(10):
        guess = match.state.view(seat).sample(Rng.seeded(seed))
        save.check(guess)
        assert list(map(str, guess.legal_moves())) == ["disgrace maya"]
