"""The peaceful game, the pass-along draft and the rolling draft."""

import pytest

from boardgames import new_game
from boardgames.core.errors import BadInput
from boardgames.settlers import events as e
from tests.settlers.playing import (
    backs,
    choices,
    discards,
    foundations,
    hand,
    legal,
    match_at,
    next_round,
    of_kind,
    pass_round,
    play,
    told,
)
from tests.settlers.positions import ROMANS, do, plain, player
from tests.settlers.sample_cards import BARN, HUT, tool

pytestmark = pytest.mark.parametrize("rules", ["quick", "full"])

A_TO_I = [plain(name) for name in "abcdefghi"]


def test_in_a_peaceful_game_everyone_also_draws_a_common_card(rules):
    match = match_at(player(), player(), variants=["peaceful"], rules=rules)
    pass_round(match)
    assert sorted(backs(match)) == ["common", ROMANS]
    assert len(choices(match)) == 3


def test_in_a_peaceful_game_the_action_razes_only_hand_cards(rules):
    raider = player(hand=[HUT], supply="5 sword")
    match = match_at(raider, player(built=[BARN]), variants=["peaceful"], rules=rules)
    assert legal(match, "raze") == {"raze hut"}


@pytest.mark.parametrize(
    ("effect", "answers"),
    [(do("raze_opponent"), []), (do("raze_for_vp", vp=1), ["choose barn", "decline"])],
)
def test_in_a_peaceful_game_abilities_still_raze_locations(effect, answers, rules):
    raider = player(built=[tool(effect)], supply="2 sword")
    match = match_at(raider, player(built=[BARN]), variants=["peaceful"], rules=rules)
    play(match, "activate tool", *answers)
    assert foundations(match, 1) == ["barn"]


def passing_along(rules):
    """Return a match for three at the start of round 2, in which seat 0 is first."""
    seats = [player(deck=0) for _ in range(3)]
    match = match_at(
        *seats, first=2, turn=2, next_cards=A_TO_I, variants=["pass-along"], rules=rules
    )
    pass_round(match)
    return match


def test_everyone_keeps_one_of_three_then_one_of_two_passed_clockwise(rules):
    match = passing_along(rules)
    assert choices(match) == {"a", "b", "c"}
    play(match, "choose a", "choose d", "choose g")
    assert choices(match) == {"h", "i"}
    play(match, "choose h", "choose b", "choose f")
    assert [hand(match, seat) for seat in range(3)] == [["a", "h"], ["d", "b"], ["g", "f"]]
    assert discards(match) == ["i", "c", "e"]
    assert match.state.table.phase == "actions"


def test_nobody_sees_what_another_player_keeps(rules):
    one, other = passing_along(rules), passing_along(rules)
    seen = [event.seen_by(1) for event in play(one, "choose a")]
    assert seen == [event.seen_by(1) for event in play(other, "choose b")]
    assert one.state.view(1) == other.state.view(1)


def test_the_two_variants_combine(rules):
    match = match_at(player(), player(), variants=["peaceful", "pass-along"], rules=rules)
    assert not of_kind(e.CardsRevealed, next_round(match))
    assert sorted(backs(match)) == ["common"] * 3 + [ROMANS]


def rolling(players, rules, **set_up):
    """Return a match at the start of round 2, in which seat 1 is first."""
    seats = [player(deck=0) for _ in range(players)]
    match = match_at(*seats, next_cards=A_TO_I, variants=["rolling"], rules=rules, **set_up)
    pass_round(match)
    return match


def picks(match):
    """Take the first card each time, and return who picked from how many."""
    made = []
    while match.state.table.phase == "cards":
        made.append((match.state.to_move, len(choices(match))))
        play(match, match.state.legal_moves()[0])
    return made


@pytest.mark.parametrize(
    ("seats", "sizes"),
    [
        ([1, 0], [5, 4, 3, 2]),
        ([1, 2, 0], [5, 4, 4, 3, 3, 2]),
        ([1, 2, 3, 0], [5, 4, 4, 4, 3, 3, 3, 2]),
    ],
)
def test_a_rolling_draft_goes_twice_round_and_is_topped_up(seats, sizes, rules):
    match = rolling(len(seats), rules)
    assert picks(match) == list(zip(seats * 2, sizes, strict=True))
    assert [len(hand(match, seat)) for seat in seats] == [2] * len(seats)
    assert discards(match) == [A_TO_I[len(sizes)]["id"]]


def test_the_log_names_the_card_that_tops_the_draft_up(rules):
    match = rolling(3, rules)
    assert told(match, play(match, "choose a", "choose b"))[-1] == "The draft is topped up with F."


def test_a_rolling_draft_goes_on_while_cards_last(rules):
    match = rolling(4, rules)
    state = match.state
    state.hands[0], state.decks["common"] = state.decks["common"], ()
    assert picks(match) == [(1, 5), (2, 4), (3, 3), (0, 2)]
    assert len(hand(match, 1)) == 2


def test_a_game_has_only_one_kind_of_draft(rules):
    with pytest.raises(BadInput, match="not both"):
        new_game("settlers", 3, 1, rules, variants=["rolling", "pass-along"])
