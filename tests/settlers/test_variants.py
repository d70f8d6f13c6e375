"""The peaceful game and the pass-along draft."""

from inspect import signature

import pytest

from boardgames import Match, new_game
from boardgames.games import GAMES
from boardgames.settlers import events as e
from tests import test_conformance as conformance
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
    """Round 2 of three players begins, in which seat 0 is first."""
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


SET_UPS = [(2, "full", "peaceful"), (2, "quick", "pass-along")]
PROPERTIES = [
    check
    for name, check in vars(conformance).items()
    # This one sets a game up again by itself, without its variants.
    if name.startswith("test_") and check is not conformance.test_the_seed_decides_the_set_up
]


@pytest.fixture(scope="module", params=SET_UPS, ids=lambda set_up: set_up[2])
def match(request):
    players, rules, variant = request.param
    state = new_game("settlers", players, conformance.SEED, rules, variants=[variant])
    return conformance.play_randomly(Match(state))


@pytest.mark.parametrize("check", PROPERTIES, ids=lambda check: check.__name__)
def test_a_variant_conforms(check, match, tmp_path):
    fixtures = {"match": match, "game": GAMES["settlers"], "tmp_path": tmp_path}
    fixtures["each_language"] = "en"
    assert match.start.table.set_up.variants
    check(*(fixtures[name] for name in signature(check).parameters))
