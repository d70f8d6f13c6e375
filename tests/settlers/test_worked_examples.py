"""The worked examples of the rule book."""

import pytest

from boardgames import Match, new_game
from boardgames.settlers import events as e
from boardgames.settlers.moves import Build, Raze
from tests.settlers.playing import (
    alone,
    built,
    deals,
    discards,
    draft,
    foundations,
    legal,
    match_at,
    of_kind,
    pass_round,
    play,
    refusal,
    score,
    supply,
)
from tests.settlers.positions import JAPANESE, action, at, gain, plain, player, production
from tests.settlers.sample_cards import BARN, HUT, RUIN, VILLA, WOODS

HALL = plain("hall", cost="2 wood, stone")


def test_three_players_draft_there_and_back():
    games = (new_game("settlers", players=3, seed=seed) for seed in range(50))
    match = Match(next(state for state in games if state.table.first == 1))
    events = draft(match)
    assert [event.seat for event in of_kind(e.Drafted, events)] == [1, 2, 0, 0, 2, 1]
    assert [len(cards) for cards in match.state.hands] == [7, 7, 7]
    assert len(discards(match)) == 2


def test_gold_stands_in_for_the_missing_wood():
    match = alone(hand=[HALL], supply="wood, stone, gold")
    play(match, "build hall")
    assert (built(match), supply(match)) == (["hall"], "")


def test_workers_must_be_exchanged_in_a_turn_of_their_own():
    match = alone(hand=[HALL], supply="wood, stone, 5 worker")
    assert refusal(match, Build("hall.1")) == "You need 1 more wood."
    play(match, "exchange workers for wood")
    assert not legal(match, "build")
    play(match, "end turn", "build hall")
    assert supply(match) == "3 worker"


@pytest.mark.parametrize(("house", "wood"), [("ruin", "3 wood"), ("woods", "2 wood")])
def test_a_new_location_counts_itself_but_not_the_one_given_up(house, wood):
    sawmill = production("sawmill", gain("wood", per="brown"), colours=["brown"], cost="house")
    match = alone(hand=[sawmill], built=[WOODS, WOODS], foundations=[RUIN])
    play(match, "build sawmill", f"choose {house}")
    assert supply(match) == wood


def test_a_shielded_location_takes_three_swords_and_an_owner_who_has_not_passed():
    def facing(swords, passed=False):
        return match_at(player(supply=swords), player(built=[at(HUT, shield=True)], passed=passed))

    assert refusal(facing("2 sword"), Raze("hut.1")) == "You need 1 more sword."
    assert legal(facing("3 sword"), "raze") == {"raze hut"}
    assert not legal(facing("3 sword", passed=True), "raze")


@pytest.mark.parametrize(
    ("rules", "discarded", "laid", "consolation"),
    [("quick", ["barn"], [], "stone"), ("full", [], ["barn"], "wood")],
)
def test_a_roman_razes_a_japanese_common_location(rules, discarded, laid, consolation):
    match = match_at(player(supply="2 sword"), player(JAPANESE, built=[BARN]), rules=rules)
    play(match, "raze barn")
    assert (supply(match, 0), supply(match, 1)) == ("2 food", consolation)
    assert (discards(match), foundations(match, 1)) == (discarded, laid)


def test_an_empire_scores_fifty():
    empire = {"built": [HUT] * 7 + [VILLA] * 6, "foundations": [RUIN] * 2, "deals": [VILLA] * 3}
    match = alone(round=5, score=31, **empire)
    pass_round(match)
    assert score(match) == 50


def test_the_rival_tries_the_nearer_card_of_its_line_first():
    mint = production("mint", gain("gold"), raze="wood, gold")
    forge = action("forge", gain("vp"), raze="wood, stone")
    match = match_at(
        player(built=[mint, forge]), round=5, line="gold stone", next_attacks="wood vp"
    )
    events = pass_round(match)
    assert of_kind(e.AttackHit, events) == [e.AttackHit("mint.1")]
    assert deals(match, 1) == "vp stone gold wood"  # The second attack has added the VP.
