"""Sending a worker to an opponent's open production."""

import pytest

from boardgames.settlers.moves import SendWorker
from boardgames.settlers.table import EarnedBy
from tests.settlers.playing import (
    legal,
    location,
    match_at,
    next_round,
    play,
    refusal,
    score,
    supply,
    told,
)
from tests.settlers.positions import at, do, gain, player, production
from tests.settlers.sample_cards import QUARRY, WOODS, tool, watcher

SEND = "send worker to quarry"


def visiting(*built, supply="3 worker", **set_up):
    return match_at(player(supply=supply), player(built=list(built or [QUARRY])), **set_up)


def test_the_sender_gains_the_output_and_the_owner_a_worker():
    match = visiting()
    assert told(match, play(match, SEND)) == [
        "Ann sends a worker to Bob’s Quarry.",
        "Ann pays 1 worker.",
        "Bob gains 1 worker from Quarry.",
        "Ann gains 2 stone from Quarry.",
    ]
    assert (supply(match), supply(match, 1)) == ("2 stone, 2 worker", "worker")
    assert match.state.to_move == 1


def test_a_location_takes_two_workers_a_round_from_all_opponents_together():
    match = match_at(player(supply="2 worker"), player(supply="worker"), player(built=[QUARRY]))
    play(match, SEND, SEND, "exchange workers for wood")
    assert "already taken two workers" in refusal(match, SendWorker("quarry.1"))
    next_round(match)
    assert (location(match, "quarry").used, location(match, "quarry").paid) == (0, ())
    assert "2 stone" in supply(match, 2)
    assert legal(match, "send") == {SEND}


@pytest.mark.parametrize(
    ("sender", "owner", "reason"),
    [
        ({"supply": "gold"}, {"built": [QUARRY]}, "You need 1 more worker."),
        ({"supply": "worker"}, {"built": [QUARRY], "passed": True}, "a player who has passed"),
        ({"supply": "worker", "built": [QUARRY]}, {}, "Only your opponents"),
        ({"supply": "worker"}, {"hand": [QUARRY]}, "only to an opponent’s open production"),
        ({"supply": "worker"}, {"built": [QUARRY | {"open": False}]}, "only to an opponent’s open"),
        (
            {"supply": "worker"},
            {"built": [QUARRY | {"effect": [do("copy_production")]}]},
            "You need another production location to copy.",
        ),
    ],
)
def test_a_worker_is_refused_with_the_reason(sender, owner, reason):
    assert reason in refusal(match_at(player(**sender), player(**owner)), SendWorker("quarry.1"))


def test_neither_protection_nor_a_peaceful_game_keeps_a_worker_out():
    match = visiting(at(QUARRY, shield=True, samurai=True), variants=["peaceful"])
    assert legal(match, "send") == {SEND}


def test_the_output_counts_the_senders_locations_and_fires_only_the_senders_features():
    fair = production("fair", gain("vp", per="brown"), open=True)
    sender = player(supply="worker", built=[WOODS, WOODS, watcher("vp", gain("gold"))])
    others = [watcher("vp", name="other"), watcher("opponent_exchange", name="spy")]
    match = match_at(sender, player(built=[fair, WOODS, *others]))
    play(match, "send worker to fair")
    assert (score(match), supply(match), score(match, 1)) == (2, "gold", 0)
    assert [earning.by for earning in match.state.table.empires[0].earnings] == [EarnedBy.ABILITY]


def test_the_owner_may_use_a_lent_location_and_the_borrower_gains_the_worker():
    match = match_at(player(built=[tool(do("borrow"))]), player(supply="worker", built=[QUARRY]))
    play(match, "activate tool", SEND)
    assert (supply(match), supply(match, 1)) == ("worker", "2 stone")


def test_the_solo_rival_takes_two_workers_and_gains_nothing():
    match = match_at(player(supply="3 worker"), rival=[QUARRY], line="wood")
    assert told(match, play(match, SEND, SEND))[0] == "Ann sends a worker to the rival’s Quarry."
    assert (supply(match), supply(match, 1)) == ("4 stone, worker", "")
    assert not legal(match, "send")
