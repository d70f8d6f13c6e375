"""Phase 2: privileges. The Maya head the scale here, so one Maya card alone does nothing."""

from collections import Counter

from tests.utopia.playing import end_turns, legal, match_at, play, refusal
from tests.utopia.positions import hand, princes_of, scale_of


def test_a_privilege_turns_a_card_which_is_then_discarded_as_printed():
    match = match_at(hands={0: "greek"})
    play(match, "privilege greek as persian", "raise persian")
    assert scale_of(match.state).startswith("persian")
    assert match.state.table.discards == ("greek",)


def test_a_spent_privilege_never_comes_back():
    match = match_at(hands={0: "greek"})
    play(match, "privilege greek as persian", "raise persian")
    end_turns(match)
    assert (match.state.round, match.state.table.privileges) == (2, [1, 2, 2])


def test_both_privileges_may_go_into_one_move():
    match = match_at(hands={0: "maya greek persian"})
    play(match, "privilege greek as maya", "privilege persian as maya", "add maya to amber")
    assert princes_of(match.state, 0) == {"amber": "maya"}
    assert Counter(match.state.table.discards) == {"maya": 1, "greek": 1, "persian": 1}


def test_two_privileges_disgrace_a_people_of_which_no_card_is_held():
    match = match_at(hands={0: "greek greek"})
    play(match, "privilege greek as maya", "privilege greek as maya", "disgrace maya")
    assert scale_of(match.state).endswith("maya")


def test_both_privileges_may_go_into_two_moves_and_there_is_no_third():
    match = match_at(hands={0: "maya maya maya"})
    play(match, *["privilege maya as egyptian", "raise egyptian"] * 2)
    assert refusal(match, "privilege maya as egyptian") == "You have already used both privileges."


def test_a_privilege_never_stands_in_for_a_card():
    match = match_at(hands={0: "maya"})
    assert refusal(match, "disgrace maya") == "You need 2 Maya cards, but you have 1."
    assert refusal(match, "privilege greek as maya") == "You do not hold a Greek card."


def test_a_privilege_must_change_the_people():
    reason = refusal(match_at(hands={0: "greek"}), "privilege greek as greek")
    assert reason == "That is a Greek card already."


def test_a_privilege_is_legal_only_if_the_card_can_then_be_played():
    match = match_at(hands={0: "greek greek"}, privileges={0: 1})
    assert (
        refusal(match, "privilege greek as maya")
        == "There is no move that you could make with a Maya card now."
    )


def test_the_turned_card_must_be_played_next():
    match = match_at(hands={0: "greek chinese"}, princes={0: {"amber": "maya maya maya"}})
    play(match, "privilege greek as persian")
    assert match.state.mid_action
    others = [
        "end turn",
        "raise chinese",
        "build maya monument in amber",
        "privilege chinese as maya",
    ]
    assert {refusal(match, move) for move in others} == {
        "First play the card under your privilege as a Persian card."
    }


def test_two_turned_cards_go_into_the_same_move():
    match = match_at(hands={0: "greek greek"})
    play(match, "privilege greek as persian", "privilege greek as persian")
    assert legal(match) == {"disgrace persian"}
    reason = refusal(match, "raise persian")
    assert reason == "This move must use both of the cards that your privileges have changed."


def test_a_turned_card_is_spent_before_those_in_the_hand():
    match = match_at(hands={0: "maya maya greek"})
    play(match, "privilege greek as maya", "disgrace maya")
    assert hand(match.state, 0) == "maya"
