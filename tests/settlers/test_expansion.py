"""The expansion Deep Roots: its shape, how it is switched on, and games with it."""

from collections import Counter
from inspect import signature
from pathlib import Path

import pytest

from boardgames import Match, new_game
from boardgames.games import GAMES
from boardgames.settlers import parts
from boardgames.settlers.card_text import describe_faction
from boardgames.settlers.cards import COMMON, card_set
from boardgames.settlers.expansions import DEEP_ROOTS, EXPANSIONS
from boardgames.settlers.packs import content_with, open_pack, standard_content
from tests.settlers.test_cards import FACTIONS, HOSTILE, parts_of
from tests.settlers.test_variant_conformance import PROPERTIES
from tests.test_conformance import SEED, play_randomly

SETTLERS = GAMES["settlers"]
EXPANSION = EXPANSIONS[DEEP_ROOTS]
PACK = open_pack(EXPANSION.file)[0]
STANDARD, EXPANDED = card_set(standard_content()), card_set(content_with([EXPANSION.file]))
MILL = """
format = 1
name = "Mine"
card = [{ name = "Mill", deck = "romans", kind = "production", effect = "wood" }]
"""


def designs_in(deck):
    return [design for design in PACK.card if design.deck == deck]


def game_with(*packs, **options):
    return new_game("settlers", 2, 1, factions=["romans", "japanese"], packs=packs, **options)


@pytest.mark.parametrize("faction", FACTIONS)
def test_a_faction_gets_a_triple_two_pairs_and_three_singles(faction):
    assert Counter(design.count for design in designs_in(faction)) == {3: 1, 2: 2, 1: 3}
    assert all(EXPANDED.cards[key].deal for key in EXPANDED.decks[faction])


def test_twelve_common_cards_can_be_razed_and_leave_opponents_alone():
    designs = designs_in(COMMON)
    assert (len(designs), sum(design.count for design in designs)) == (8, 12)
    assert {len(design.raze) for design in designs} == {2}
    assert not [part for part in parts_of(*designs) if isinstance(part, HOSTILE)]


def test_no_standard_card_is_replaced():
    assert EXPANDED.content.cards == STANDARD.content.cards + PACK.card
    assert EXPANDED.factions == STANDARD.factions


def test_it_uses_what_the_standard_cards_lack():
    used = parts_of(*PACK.card)
    assert any(isinstance(part, parts.PricedOptions) for part in used)
    assert any(isinstance(part, parts.Sift) and part.deck == "each" for part in used)
    assert any(isinstance(part, parts.BuildWithoutHouse) and part.faction_only for part in used)
    assert any(design.open for design in PACK.card)
    assert {0, 5} <= {design.vp for design in PACK.card}
    assert {len(design.when.colours) for design in PACK.card if design.when} >= {2, 3}


@pytest.mark.parametrize("deck", [COMMON, *FACTIONS])
def test_each_deck_can_count_common_locations_and_spend_deals(deck):
    designs = designs_in(deck)
    assert "common" in {part.per for part in parts_of(*designs) if isinstance(part, parts.Gain)}
    assert "deal" in {design.discard for design in designs}


def test_no_two_designs_of_a_deck_do_the_same():
    ability = {"deck", "kind", "bonus", "effect", "pay", "discard", "when", "standing", "open"}
    designs = EXPANDED.content.cards
    assert len({design.model_dump_json(include=ability) for design in designs}) == len(designs)


def test_the_pack_and_every_design_have_a_name_of_their_own(each_language):
    designs = EXPANDED.content.cards
    assert PACK.name[each_language] == EXPANSION.title
    assert len({design.name[each_language] for design in designs}) == len(designs)


def test_every_design_has_its_own_picture():
    for design in PACK.card:
        style = COMMON if design.deck == COMMON else EXPANDED.factions[design.deck].style
        assert design.picture == f"{style}-{design.id}"


def test_it_is_off_by_default_and_switched_on_by_its_id():
    assert game_with().table.set_up.card_set == STANDARD
    for name in ("deep-roots", "Deep-Roots", Path("deep-roots"), EXPANSION.file):
        assert game_with(name).table.set_up.card_set == EXPANDED


def test_a_file_that_is_named_like_the_expansion_comes_first(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("deep-roots").write_text(MILL)
    assert "mill.1" in game_with("deep-roots").table.set_up.cards


def test_a_game_tells_the_expansion_from_the_cards_of_other_packs(tmp_path):
    def described(state):
        return SETTLERS.variants(state), SETTLERS.changed_decks(state)

    (mine := tmp_path / "mine.toml").write_text(MILL)
    assert described(game_with()) == ((), ())
    assert described(game_with(DEEP_ROOTS, variants="peaceful")) == ((DEEP_ROOTS, "peaceful"), ())
    assert described(game_with(DEEP_ROOTS, mine)) == ((DEEP_ROOTS,), ("romans",))


@pytest.mark.parametrize("faction", STANDARD.factions.values(), ids=lambda faction: faction.id)
def test_a_faction_is_described_with_what_the_expansion_adds(faction):
    usual = describe_faction(faction, STANDARD, STANDARD.content)
    assert describe_faction(faction, EXPANDED, STANDARD.content).startswith(
        f"{usual} With Deep Roots, "
    )


@pytest.fixture(scope="module", params=[(2, "quick"), (1, "full")], ids=str)
def match(request):
    players, rules = request.param
    return play_randomly(Match(new_game("settlers", players, SEED, rules, packs=[DEEP_ROOTS])))


@pytest.mark.parametrize("check", PROPERTIES, ids=lambda check: check.__name__)
def test_a_game_with_the_expansion_conforms(check, match, tmp_path):
    fixtures = {"match": match, "game": SETTLERS, "tmp_path": tmp_path, "each_language": "en"}
    check(*(fixtures[name] for name in signature(check).parameters))
