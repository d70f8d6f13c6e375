"""A location that stands in another empire for a round."""

import pytest

from tests.settlers.playing import (
    built,
    discards,
    foundations,
    legal,
    location,
    match_at,
    pass_round,
    play,
    score,
    supply,
)
from tests.settlers.positions import JAPANESE, action, at, do, feature, plain, player
from tests.settlers.sample_cards import BARN, MILL, RUIN, STALL, VILLA, WOODS, tool, watcher

GUEST = action("guest", do("borrow", target="any"))


def borrowing(card, *, also=(), round=1, **seat):
    """Seat 0 has borrowed the card, and its owner has passed."""
    match = match_at(player(built=[GUEST, *also], **seat), player(built=[card]), round=round)
    play(match, "activate guest", "pass")
    return match


def test_a_borrowed_action_is_used_and_goes_back_at_clean_up():
    match = borrowing(MILL, supply="worker")
    play(match, "activate mill")
    assert (score(match), built(match, 1)) == (2, [])
    pass_round(match)
    assert (built(match, 0), built(match, 1), location(match, "mill").used) == (
        ["guest"],
        ["mill"],
        0,
    )


def test_a_borrowed_feature_works_for_the_borrower():
    match = borrowing(watcher("build"), hand=[RUIN])
    play(match, "build ruin")
    assert match.state.scores == [1, 0]


def test_some_abilities_borrow_only_common_locations():
    assert not legal(
        match_at(player(built=[tool(do("borrow"))]), player(built=[VILLA])), "activate"
    )


def test_it_does_not_produce_on_being_borrowed_and_is_not_built():
    match = borrowing(WOODS, also=[watcher("build")])
    assert (supply(match), score(match)) == ("", 0)


def test_spent_uses_stay_spent_and_whatever_lies_on_it_stays():
    match = borrowing(at(STALL, used=1, paid="wood", shield=True), supply="2 wood")
    assert legal(match, "activate") == {"activate stall"}
    assert (location(match, "stall").paid, location(match, "stall").shield) == (("wood",), True)


def test_it_lasts_through_clean_up():
    cellar = feature("cellar", standing=do("store", goods="wood"))
    match = match_at(player(built=[GUEST], supply="wood"), player(built=[cellar], supply="wood"))
    play(match, "activate guest")
    pass_round(match)
    assert (supply(match, 0), supply(match, 1)) == ("wood", "")


def test_in_round_five_it_goes_back_before_the_scoring():
    match = borrowing(VILLA, round=5)
    pass_round(match)
    assert (match.state.scores, built(match, 1)) == ([1, 2], ["villa"])


def test_nobody_may_give_it_up_for_a_house():
    tower = plain("tower", cost="house")
    match = match_at(player(hand=[tower], built=[GUEST]), player(hand=[tower], built=[BARN]))
    play(match, "activate guest")
    assert not legal(match, "build")
    play(match, "pass", "build tower")
    assert built(match) == ["barn", "tower"]


def test_its_borrower_cannot_raze_it():
    match = borrowing(BARN, also=[tool(do("raze_own"))], supply="3 sword")
    assert legal(match) == {"pass"}


@pytest.mark.parametrize(
    ("borrower", "owner", "good", "laid", "discarded"),
    [(JAPANESE, None, "wood", ["barn"], []), (None, JAPANESE, "stone", [], ["barn"])],
)
def test_when_razed_its_owners_faction_decides_and_the_borrower_takes_the_good(
    borrower, owner, good, laid, discarded
):
    seats = player(borrower, built=[GUEST]), player(supply="2 sword"), player(owner, built=[BARN])
    match = match_at(*seats)
    play(match, "activate guest", "raze barn")
    assert [supply(match, seat) for seat in range(3)] == [good, "2 food", ""]
    assert (foundations(match, 0), foundations(match, 2), discards(match)) == ([], laid, discarded)


def test_borrowed_on_by_a_third_player_it_still_goes_back_to_its_owner():
    match = match_at(player(built=[GUEST]), player(built=[GUEST]), player(built=[BARN]))
    play(match, "activate guest", "choose barn", "activate guest.2", "choose barn")
    pass_round(match)
    assert [built(match, seat) for seat in range(3)] == [["guest"], ["guest.2"], ["barn"]]


def test_borrowed_back_it_is_its_owners_again():
    match = match_at(player(built=[GUEST]), player(built=[GUEST, BARN]))
    play(match, "activate guest", "choose barn", "activate guest.2", "choose barn")
    assert (built(match, 1), location(match, "barn").lender) == (["guest.2", "barn"], None)
