"""The solo game: the rival's draft, its locations, its attacks, and who wins."""

from itertools import pairwise

import pytest

from boardgames.settlers import events as e
from boardgames.settlers.table import ATTACK
from tests.settlers.playing import (
    backs,
    built,
    choices,
    deals,
    discards,
    foundations,
    hand,
    legal,
    match_at,
    names,
    next_round,
    of_kind,
    pass_round,
    play,
    score,
    supply,
)
from tests.settlers.positions import (
    JAPANESE,
    ROMANS,
    action,
    at,
    do,
    gain,
    plain,
    player,
    production,
)
from tests.settlers.sample_cards import BARN, HUT, MILL, RUIN, SHRINE, VILLA, tool

RIVAL = 1
A_TO_D = [plain(name) for name in "abcd"]


def collection(match):
    return names(match.state.table.collection)


def attacked(*locations, line, by, faction=None):
    """End a round of a solo game, so that the attack cards `by` are revealed."""
    match = match_at(player(faction, built=list(locations)), line=line, next_attacks=by)
    pass_round(match)
    return match


def test_the_player_and_the_rival_draft_four_cards_in_turn():
    match = match_at(player(), next_cards=A_TO_D)
    pass_round(match)
    assert (backs(match), choices(match)) == ([ROMANS], {"a", "b", "c", "d"})
    play(match, "choose a")
    (first,) = built(match, RIVAL)
    taken, left = sorted(choices(match))
    assert {first, taken, left} == {"b", "c", "d"}
    play(match, f"choose {taken}")
    assert (hand(match)[1:], built(match, RIVAL), discards(match)) == (
        ["a", taken],
        [first, left],
        [],
    )


def test_the_rivals_first_card_is_random():
    firsts = set()
    for seed in range(12):
        match = match_at(player(), next_cards=A_TO_D, seed=seed)
        pass_round(match)
        play(match, "choose a")
        firsts.update(built(match, RIVAL))
    assert firsts == {"b", "c", "d"}


def test_the_rival_takes_no_turns_and_has_no_goods_or_score():
    match = match_at(player(hand=[HUT]), rival=[production("farm", gain("food, vp"))])
    play(match, "build hut")
    assert match.state.to_move == 0
    next_round(match)
    assert (supply(match, RIVAL), match.state.scores) == ("", [0])


@pytest.mark.parametrize("rules", ["quick", "full"])
def test_a_rivals_location_is_razed_for_two_swords_and_discarded(rules):
    assert not legal(match_at(player(supply="sword"), rival=[BARN], rules=rules), "raze")
    match = match_at(player(supply="2 sword"), rival=[BARN], rules=rules)
    play(match, "raze barn")
    assert (supply(match), discards(match)) == ("2 food", ["barn"])
    assert (foundations(match, RIVAL), supply(match, RIVAL)) == ([], "")


def test_a_removed_location_is_discarded_and_a_borrowed_one_is_still_collected():
    seat = player(built=[tool(do("remove")), action("guest", do("borrow"))])
    match = match_at(seat, rival=[BARN, RUIN])
    play(match, "activate tool", "choose barn", "activate guest")
    assert "ruin" in built(match)
    pass_round(match)
    assert (collection(match), discards(match), built(match)) == (
        ["ruin"],
        ["barn"],
        ["tool", "guest"],
    )


def test_a_discarded_attack_card_leaves_the_game():
    match = match_at(player(built=[tool(do("break_deal", gain=True))]), line="gold stone")
    play(match, "activate tool", "choose deal attack:gold")
    assert (supply(match), deals(match, RIVAL)) == ("gold", "stone")
    assert discards(match, ATTACK) == ["attack:gold"]


def test_an_attack_card_taken_over_becomes_a_deal_that_cannot_be_built():
    builder = action("builder", do("build_without_house", source="deal"))
    match = match_at(player(built=[tool(do("take_deal")), builder]), line="gold")
    play(match, "activate tool")
    assert (deals(match), deals(match, RIVAL), legal(match)) == ("gold", "", {"pass"})
    next_round(match)
    assert "gold" in supply(match)


@pytest.mark.parametrize("ability", ["steal", "force_discard", "deal_with_location"])
def test_the_rival_has_no_supply_hand_or_faction_location_to_target(ability):
    match = match_at(player(built=[tool(do(ability))]), rival=[HUT, MILL], line="wood")
    assert not legal(match, "activate")


def test_after_clean_up_the_rival_collects_its_locations_and_attacks_twice():
    match = match_at(player(), rival=[HUT, BARN], line="wood")
    events = pass_round(match)
    assert [event.phase for event in of_kind(e.PhaseBegan, events)] == [
        "clean-up",
        "attack",
        "cards",
    ]
    assert (collection(match), built(match, RIVAL)) == (["hut", "barn"], [])
    assert len(of_kind(e.AttackRevealed, events)) == len(of_kind(e.AttackMissed, events)) == 2


def test_a_card_that_misses_stays_at_the_front():
    match = attacked(HUT, line="gold", by="wood food")
    assert (built(match), deals(match, RIVAL)) == (["hut"], "food wood gold")


def test_a_hit_gives_no_foundation_and_sends_the_pair_to_the_back_the_new_card_last():
    match = attacked(HUT, line="gold stone card", by="food wood")
    assert (collection(match), foundations(match), supply(match)) == (["hut"], [], "")
    assert deals(match, RIVAL) == "food gold card stone wood"


def test_each_attack_hits_one_location():
    match = attacked(
        HUT, plain("shed", raze="wood, stone", cost="wood"), line="stone", by="wood vp"
    )
    assert collection(match) == ["shed"]
    assert collection(attacked(HUT, MILL, line="stone gold", by="wood food")) == ["hut", "mill"]


def test_a_pair_needs_the_new_card_and_another():
    assert collection(attacked(HUT, line="wood stone", by="gold gold")) == []
    assert collection(attacked(plain("log", raze="wood"), line="", by="wood gold")) == []
    assert collection(attacked(plain("logs", raze="2 wood"), line="", by="wood gold")) == []
    assert collection(attacked(plain("logs", raze="2 wood"), line="", by="wood wood")) == ["logs"]


def test_a_pair_does_not_hit_a_faction_location():
    fort = plain("fort", deal="wood", raze="wood, stone")
    assert collection(attacked(fort, line="stone", by="wood gold", faction=JAPANESE)) == []


def test_shields_and_samurai_do_not_help():
    seat = player(JAPANESE, built=[at(HUT, shield=True, samurai=True)])
    match = match_at(seat, round=5, line="stone", next_attacks="wood gold")
    pass_round(match)
    assert collection(match) == ["hut"]


def exposed(name, kind="feature", cost=""):
    makers = {"action": action, "production": production}
    if kind in makers:
        return makers[kind](name, gain("vp"), raze="wood, stone", cost=cost)
    return plain(name, raze="wood, stone", cost=cost)


@pytest.mark.parametrize(
    ("spared", "hit"),
    [
        ({"kind": "feature", "cost": "3 stone"}, {"kind": "action"}),
        ({"kind": "production", "cost": "3 stone"}, {"kind": "feature"}),
        ({"cost": "2 stone"}, {"cost": "2 wood, food"}),
        ({"cost": "wood, 2 house"}, {"cost": "2 wood"}),
        ({"cost": "2 wood"}, {"cost": "wood, stone"}),
    ],
)
def test_among_several_the_kind_decides_then_the_resources_then_the_stone(spared, hit):
    match = attacked(exposed("spared", **spared), exposed("hit", **hit), line="stone", by="wood vp")
    assert collection(match) == ["hit"]


def test_among_equals_the_player_chooses_before_the_second_attack():
    match = attacked(exposed("a"), exposed("b"), BARN, line="stone", by="wood vp")
    assert (choices(match), deals(match, RIVAL)) == ({"a", "b"}, "wood stone")
    play(match, "choose b")
    assert (collection(match), deals(match, RIVAL)) == (["b"], "vp stone wood")


def test_two_vp_cards_hit_a_japanese_faction_location_before_any_other_pair():
    park = plain("park", raze="gold, vp")
    match = attacked(park, SHRINE, line="gold vp", by="food vp", faction=JAPANESE)
    assert (collection(match), deals(match, RIVAL)) == (["shrine"], "food gold vp vp")


def test_without_such_a_pair_or_location_the_attack_goes_on_as_usual():
    park = plain("park", raze="gold, vp")
    assert collection(attacked(park, SHRINE, line="gold", by="vp food", faction=JAPANESE)) == [
        "park"
    ]
    assert collection(attacked(park, VILLA, line="vp gold", by="vp food", faction=JAPANESE)) == [
        "park"
    ]


ORDER = ["card", "sword", "gold", "vp", "stone", "worker", "food", "wood"]


@pytest.mark.parametrize(("first", "later"), list(pairwise(ORDER)))
def test_among_faction_locations_the_deal_good_decides(first, later):
    spared = action("spared", gain("vp"), raze="vp", deal=later)
    hit = plain("hit", raze="vp", deal=first)
    assert collection(attacked(spared, hit, line="vp", by="vp wood", faction=JAPANESE)) == ["hit"]


def test_with_equal_deal_goods_the_kind_decides():
    dojo = action("dojo", gain("vp"), raze="vp", deal="food")
    assert collection(attacked(SHRINE, dojo, line="vp", by="vp wood", faction=JAPANESE)) == ["dojo"]


def test_the_rival_also_attacks_after_round_five_and_before_the_scoring():
    match = match_at(player(built=[HUT, RUIN]), round=5, line="stone", next_attacks="wood gold")
    pass_round(match)
    assert (match.state.is_over, score(match)) == (True, 1)


@pytest.mark.parametrize(("villas", "winners"), [(2, []), (3, []), (4, [0])])
def test_the_player_wins_with_more_faction_locations_than_the_rival_has_cards(villas, winners):
    seat = player(built=[VILLA] * villas + [RUIN] * 5)
    match = match_at(seat, round=5, rival=[HUT, BARN], collection=[MILL])
    pass_round(match)
    assert match.state.winners == winners
