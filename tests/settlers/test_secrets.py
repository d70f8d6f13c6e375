"""What a seat may see, and which events stop a fair undo."""

from boardgames.core.rng import Rng
from tests.settlers.playing import alone, choices, match_at, play
from tests.settlers.positions import BARBARIANS, do, feature, gain, player
from tests.settlers.sample_cards import BARN, HUT, RUIN, VILLA, tool


def learners(events, players=2):
    return [seat for seat in range(players) if any(event.reveals(seat) for event in events)]


def test_a_view_holds_the_own_hand_and_only_the_backs_of_others():
    state = match_at(player(hand=[HUT]), player(hand=[BARN, VILLA])).state
    view = state.view(0)
    assert (view.hand, view.hand_backs[1]) == (("hut.1",), ("common", BARBARIANS))
    assert "barn.1" not in repr(view)
    assert "hut.1" not in repr(state.view(None))


def test_a_drawn_card_is_news_only_to_its_owner():
    match = alone(built=[tool(gain("common_card"))])
    assert learners(play(match, "activate tool")) == [0]


def test_a_card_played_from_the_hand_is_news_only_to_the_others():
    assert learners(play(alone(hand=[HUT]), "build hut")) == [1]


def test_cards_that_are_tucked_or_laid_as_a_foundation_are_shown():
    archive = feature("archive", standing=do("tuck", enough=1, bonus=1))
    match = alone(built=[archive, tool(do("lay_foundation"))], hand=[HUT, BARN])
    assert learners(play(match, "tuck hut under archive")) == [1]
    assert learners(play(match, "activate tool")) == [1]
    assert {"hut.1", "barn.1"} <= set(match.state.view(1).table.open_cards())


def test_a_choice_from_the_hand_is_asked_even_if_only_one_card_fits():
    match = alone(built=[tool(do("build_without_house"))], hand=[RUIN])
    play(match, "activate tool")
    assert choices(match) == {"ruin"}


def test_a_guessed_hand_that_holds_no_such_card_still_has_a_move():
    match = alone(built=[tool(do("build_without_house"))], hand=[RUIN])
    play(match, "activate tool")
    guess = match.state.view(1).sample(Rng.seeded(1))
    assert list(map(str, guess.legal_moves())) == ["decline"]
    guess.apply(guess.legal_moves()[0])
    assert not guess.mid_action
