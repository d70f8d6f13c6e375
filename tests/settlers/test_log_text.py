"""The sentences of the log."""

import pytest

from tests.settlers.playing import alone, match_at, pass_round, play, told
from tests.settlers.positions import JAPANESE, do, feature, gain, plain, player
from tests.settlers.sample_cards import (
    BARN,
    FORUM,
    HUT,
    MILL,
    RUIN,
    SHRINE,
    STALL,
    VILLA,
    tool,
    watcher,
)

ARCHIVE = feature("archive", standing=do("tuck", enough=1, bonus=5))
GRANARY = feature("granary", standing=do("hoard", steps=[(1, 1)]))


@pytest.mark.parametrize(
    ("seat", "move", "story"),
    [
        (
            {"hand": [plain("keep", cost="wood, house")], "built": [HUT], "supply": "gold"},
            "build keep",
            "Ann pays 1 gold. Ann gives up Hut. Ann builds Keep.",
        ),
        (
            {"hand": [FORUM], "foundations": [HUT], "built": []},
            "build forum",
            "Ann gives up a foundation. Ann builds Forum.",
        ),
        (
            {"hand": [VILLA], "built": [watcher("deal")]},
            "deal villa",
            "Ann turns Villa into a deal that brings 1 gold. Watcher takes effect for Ann. "
            "Ann scores 1 VP for Watcher.",
        ),
        (
            {"hand": [HUT], "supply": "sword"},
            "raze hut",
            "Ann pays 1 sword. Ann razes the hand card Hut. Ann gains 1 wood and 1 stone from Hut.",
        ),
        (
            {"built": [STALL], "supply": "2 wood"},
            "activate stall twice",
            "Ann activates Stall twice. Ann pays 2 wood. "
            "Ann scores 1 VP for Stall. Ann scores 1 VP for Stall.",
        ),
        (
            {"supply": "2 worker"},
            "exchange workers for food",
            "Ann exchanges 2 workers. Ann gains 1 food.",
        ),
        ({"built": [HUT], "shield": True}, "shield hut", "Ann puts the shield on Hut."),
        (
            {"faction": JAPANESE, "built": [HUT], "supply": "worker"},
            "samurai on hut",
            "Ann places a samurai on Hut.",
        ),
        (
            {"built": [ARCHIVE], "hand": [HUT]},
            "tuck hut under archive",
            "Ann tucks Hut under Archive. Ann scores 1 VP for Archive.",
        ),
        (
            {"built": [GRANARY], "supply": "food"},
            "hoard food on granary",
            "Ann hoards 1 food on Granary.",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and "." not in value else "",
)
def test_each_move_of_a_turn_is_told(seat, move, story):
    match = alone(**seat)
    assert " ".join(told(match, play(match, move))) == story


@pytest.mark.parametrize(
    ("ability", "against_bob", "against_the_rival"),
    [
        ("raze_opponent", "razes Bob’s Mill", "razes the rival’s Mill"),
        ("remove", "removes Bob’s Mill", "removes the rival’s Mill"),
        ("loot", "loots Bob’s Mill", "loots the rival’s Mill"),
        ("block", "blocks Bob’s Mill for the round", "blocks the rival’s Mill for the round"),
        ("borrow", "borrows Bob’s Mill for the round", "borrows the rival’s Mill for the round"),
        (
            "break_deal",
            "breaks Bob’s deal for 1 gold",
            "discards the rival’s attack card that shows 1 gold",
        ),
        (
            "take_deal",
            "takes over Bob’s deal for 1 gold",
            "takes the rival’s attack card as a deal for 1 gold",
        ),
    ],
)
def test_the_victim_is_named_and_in_a_solo_game_is_the_rival(
    ability, against_bob, against_the_rival
):
    seat = player(built=[tool(do(ability))])
    duel = match_at(seat, player(built=[MILL], deals=[VILLA]))
    solo = match_at(seat, rival=[MILL], line="gold")
    assert told(duel, play(duel, "activate tool"))[1] == f"Ann {against_bob}."
    assert told(solo, play(solo, "activate tool"))[1] == f"Ann {against_the_rival}."


def test_hidden_cards_are_named_only_to_their_owner():
    sifter = tool(gain("faction_card"), do("sift", draw=2, deck="common", rest="shuffle"))
    match = match_at(player(built=[sifter], next_cards=[VILLA]), player(), next_cards=[HUT, BARN])
    events = play(match, "activate tool", "choose barn")
    assert told(match, events, seat=0)[1:4] == [
        "Ann draws Villa.",
        "Ann looks at Hut and Barn.",
        "Ann keeps Barn.",
    ]
    assert told(match, events, seat=1)[1:] == [
        "Ann draws 1 faction card.",
        "Ann looks at 2 common cards.",
        "Ann keeps 1 common card.",
        "Ann shuffles 1 common card back into the deck.",
    ]


def test_the_end_of_a_solo_round_is_told():
    seat = player(built=[HUT], supply="2 sword")
    match = match_at(seat, rules="full", rival=[BARN, RUIN], line="stone", next_attacks="wood vp")
    assert told(match, pass_round(match))[:10] == [
        "Ann passes.",
        "Round 1: Clean-up",
        "Ann stores 2 swords.",
        "Round 1: The rival attacks",
        "The rival collects Barn and Ruin.",
        "The attack card shows 1 wood.",
        "The attack hits: the rival takes Hut.",
        "The attack card shows 1 VP.",
        "The attack misses, because no pair of attack cards matches a raze field.",
        "Round 2: New cards",
    ]


def test_the_final_scoring_and_the_winner_are_told():
    match = alone(round=5, built=[HUT, SHRINE])
    assert told(match, pass_round(match))[1:] == [
        "Ann scores 1 VP for common locations.",
        "Ann scores 2 VP for faction locations.",
        "Ann wins with 3 VP.",
    ]


@pytest.mark.parametrize(
    ("seats", "ending"),
    [
        ([player(score=4), player(score=4)], "Ann and Bob share the win with 4 VP."),
        (
            [player(score=48, built=[VILLA])],
            "Ann beats the rival with 50 VP and earns the title of Knight.",
        ),
        ([player(score=48)], "The rival wins. The final score is 48 VP."),
    ],
)
def test_a_shared_win_and_a_solo_result_are_told(seats, ending):
    match = match_at(*seats, round=5)
    assert told(match, pass_round(match))[-1] == ending
