"""The tests that every game must pass hold under the variants too, and with every part."""

from inspect import signature

import pytest

from boardgames import Match, new_game
from boardgames.games import GAMES
from boardgames.settlers import events as e
from tests import test_conformance as conformance
from tests.settlers.sample_cards import RARE_PARTS

SET_UPS = [
    (2, "full", "peaceful", []),
    (2, "quick", "pass-along", []),
    (3, "quick", "rolling", [RARE_PARTS]),
]
PROPERTIES = [
    check
    for name, check in vars(conformance).items()
    # This test sets a game up again by itself, without its variants.
    if name.startswith("test_") and check is not conformance.test_the_seed_decides_the_set_up
]


@pytest.fixture(scope="module", params=SET_UPS, ids=lambda set_up: set_up[2])
def match(request):
    players, rules, variant, packs = request.param
    state = new_game("settlers", players, conformance.SEED, rules, variants=[variant], packs=packs)
    return conformance.play_randomly(Match(state))


@pytest.mark.parametrize("check", PROPERTIES, ids=lambda check: check.__name__)
def test_a_variant_conforms(check, match, tmp_path):
    fixtures = {"match": match, "game": GAMES["settlers"], "tmp_path": tmp_path}
    fixtures["each_language"] = "en"
    assert match.start.table.set_up.variants
    check(*(fixtures[name] for name in signature(check).parameters))


@pytest.mark.parametrize("match", SET_UPS[-1:], indirect=True, ids=["rolling"])
def test_the_game_with_a_pack_meets_all_its_parts(match):
    moves = " | ".join(map(str, match.moves))
    events = [event for played in match.history for event in played.events]
    for move in ("send worker", "choose option", "activate scouts", "activate crane"):
        assert move in moves
    assert {e.Triggered, e.DraftToppedUp} <= set(map(type, events))
    assert e.Reason.OWN_VP in {event.reason for event in events if isinstance(event, e.Scored)}
