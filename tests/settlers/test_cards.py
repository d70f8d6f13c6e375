"""The standard cards have the size, economy and variety that the game is balanced for."""

from collections import Counter
from pathlib import Path
from statistics import fmean
from typing import get_args

import pytest

from boardgames.settlers import parts
from boardgames.settlers.cards import COMMON, Kind, card_set
from boardgames.settlers.goods import RESOURCES, Good, parse_goods
from boardgames.settlers.packs import content_with, standard_content
from boardgames.settlers.parts import Choose, Colour, Gain, every_part

CARDS = card_set(standard_content())
DESIGNS = CARDS.content.cards
SHIPPED = content_with([Path("deep-roots")]).cards
FACTIONS = ("barbarians", "romans", "egyptians", "japanese")
DECKS = (COMMON, *FACTIONS)
HOSTILE = (
    parts.Steal,
    parts.Loot,
    parts.RazeOpponent,
    parts.RazeForVp,
    parts.Remove,
    parts.BreakDeal,
    parts.TakeDeal,
    parts.DealWithLocation,
    parts.ForceDiscard,
    parts.Block,
    parts.Borrow,
)


def cards_in(deck):
    return [CARDS.cards[key] for key in CARDS.decks[deck]]


def designs_in(deck):
    return [design for design in DESIGNS if design.deck == deck]


def parts_of(*designs):
    return [part for design in designs for part in every_part(design.effect + design.bonus)]


def gains_in(effects):
    return [part for part in every_part(effects) if isinstance(part, Gain)]


@pytest.mark.parametrize(
    ("faction", "produces", "stores"),
    [
        ("barbarians", "5 workers, sword", "worker"),
        ("romans", "2 workers, wood, stone, sword", "sword"),
        ("egyptians", "3 workers, gold, sword", "gold"),
        ("japanese", "4 workers, wood, sword", "food"),
    ],
)
def test_faction_boards_are_those_of_the_rules(faction, produces, stores):
    board = CARDS.factions[faction]
    assert (board.produces, board.stores) == (parse_goods(produces), parse_goods(stores))
    assert board.japanese_rules == (faction == "japanese")


@pytest.mark.parametrize(
    ("deck", "designs", "kinds", "mean_cost", "main_resource"),
    [
        (COMMON, 54, [28, 17, 39], 1.95, Good.WOOD),
        ("barbarians", 18, [8, 6, 16], 1.5, Good.WOOD),
        ("romans", 18, [12, 8, 10], 1.6, Good.STONE),
        ("egyptians", 18, [9, 4, 17], 1.4, Good.STONE),
        ("japanese", 18, [10, 8, 12], 1.1, Good.WOOD),
    ],
)
def test_size_and_costs(deck, designs, kinds, mean_cost, main_resource):
    cards = cards_in(deck)
    costs = Counter(good for card in cards for good in card.price)

    assert len(designs_in(deck)) == designs
    assert [sum(card.design.kind is kind for card in cards) for kind in Kind] == kinds
    assert fmean(len(card.price) for card in cards) == pytest.approx(mean_cost, abs=0.05)
    assert costs[main_resource] > costs.total() / 2


@pytest.mark.parametrize("faction", FACTIONS)
def test_a_faction_has_three_triples_six_pairs_and_nine_singles(faction):
    copies = Counter(card.design.id for card in cards_in(faction))
    assert Counter(copies.values()) == {3: 3, 2: 6, 1: 9}


@pytest.mark.parametrize("faction", FACTIONS)
def test_all_faction_cards_are_deals_and_most_cost_a_house(faction):
    cards = cards_in(faction)
    assert all(card.deal for card in cards)
    assert fmean(card.houses for card in cards) >= 4 / 5


def test_common_cards_have_two_raze_goods_unless_they_are_free():
    cards = cards_in(COMMON)
    assert Counter((bool(c.price), len(c.raze)) for c in cards) == {(True, 2): 78, (False, 0): 6}
    assert not any(card.houses for card in cards)


def test_only_japanese_faction_cards_can_be_razed():
    fields = Counter((c.deck, c.raze) for f in FACTIONS for c in cards_in(f) if c.raze)
    assert fields == {("japanese", (Good.VP,)): 27}


def test_common_cards_leave_opponents_alone():
    assert not [part for part in parts_of(*designs_in(COMMON)) if isinstance(part, HOSTILE)]


def test_common_actions_keep_to_the_going_rates():
    for design in designs_in(COMMON):
        if design.kind is not Kind.ACTION:
            continue
        gained = [good for part in gains_in(design.effect) for good in part.goods]
        if Good.VP in gained:
            assert len(gained) == len(design.pay) + design.pay.count(Good.GOLD), design.id
        elif gained and design.pay == (Good.WORKER,):
            assert len(gained) * design.uses == 2, design.id


def test_counted_gains_are_capped():
    assert {p.cap for design in DESIGNS for p in gains_in(design.effect) if p.per} == {3}
    assert {p.cap for design in DESIGNS for p in gains_in(design.bonus) if p.per} == {6}


def test_every_colour_is_in_the_common_deck():
    colours = Counter(colour for card in cards_in(COMMON) for colour in card.design.colours)
    assert min(colours[colour] for colour in Colour) >= 6


@pytest.mark.parametrize(
    ("faction", "signature"),
    [
        ("barbarians", {"steal", "loot", "raze_opponent", "raze_for_vp", "raze_own"}),
        ("romans", {"build_without_house", "remove"}),
        ("egyptians", {"refresh", "block", "borrow"}),
        ("japanese", {"gain_deal_good", "build_without_house"}),
    ],
)
def test_each_faction_has_its_own_tricks(faction, signature):
    assert signature <= {part.do for part in parts_of(*designs_in(faction))}


def test_every_part_is_used():
    assert {type(part) for part in parts_of(*SHIPPED)} == set(get_args(parts.AnyEffect))


def test_every_standing_ability_is_used():
    used = {type(design.standing) for design in DESIGNS if design.standing}
    assert used == set(get_args(get_args(parts.Standing)[0]))


def test_every_trigger_is_used():
    triggered = [design for design in SHIPPED if design.when]
    occasions = get_args(parts.Trigger.model_fields["on"].annotation)

    assert {design.when.on for design in triggered} == set(occasions)
    assert {None, "faction"} < {d.when.of for d in triggered if d.when.on == "build"}
    assert any(design.pay for design in triggered)
    assert any(isinstance(part, Choose) for part in parts_of(*triggered))


@pytest.mark.parametrize(
    ("part", "field", "values"),
    [
        (Gain, "per", {None, "samurai", Colour.GREY}),
        (parts.Sift, "rest", {"discard", "shuffle"}),
        (parts.BuildWithoutHouse, "source", {"hand", "deal"}),
    ],
)
def test_variants_of_a_part_are_used(part, field, values):
    assert values <= {getattr(p, field) for p in parts_of(*DESIGNS) if isinstance(p, part)}


def test_every_kind_of_gain_and_price_is_used():
    actions = [design for design in DESIGNS if design.kind is Kind.ACTION]
    gained = {good for d in DESIGNS for part in gains_in(d.effect + d.bonus) for good in part.goods}

    assert {*RESOURCES, Good.CARD, Good.COMMON_CARD, Good.FACTION_CARD, Good.SAMURAI} <= gained
    assert {design.discard for design in actions} == {None, "card", "deal"}
    assert any(Good.RESOURCE in design.pay for design in actions)
    assert not all(design.has_price for design in actions)


@pytest.mark.parametrize("deck", DECKS)
def test_no_two_designs_of_a_deck_do_the_same(deck):
    def ability(design):
        lasting = (design.effect, design.pay, design.discard, design.when, design.standing)
        return (design.kind, lasting) if any(lasting) else design.bonus

    abilities = [ability(design) for design in designs_in(deck)]
    assert len(set(abilities)) == len(abilities)


def test_abilities_fit_in_one_row_of_icons():
    assert max(len(effects) for d in DESIGNS for effects in (d.effect, d.bonus)) <= 2
    assert max(len(p.options) for p in parts_of(*DESIGNS) if isinstance(p, Choose)) <= 3


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_design_has_its_own_name(language):
    assert len({design.name[language] for design in DESIGNS}) == len(DESIGNS)


def test_every_design_has_its_own_picture():
    for design in DESIGNS:
        style = COMMON if design.deck == COMMON else CARDS.factions[design.deck].style
        assert design.picture == f"{style}-{design.id}"
