"""The tests that every game must pass hold under the variants too."""

from inspect import signature

import pytest

from boardgames import Match, new_game
from boardgames.games import GAMES
from tests import test_conformance as conformance

SET_UPS = [(2, "full", "peaceful"), (2, "quick", "pass-along")]
PROPERTIES = [
    check
    for name, check in vars(conformance).items()
    # This test sets a game up again by itself, without its variants.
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
