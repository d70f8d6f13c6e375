"""The words that are made from a card's data."""

from typing import get_args

import pytest
from pydantic import TypeAdapter

from boardgames.settlers import card_text, parts, words
from boardgames.settlers.abilities import describe_effects
from boardgames.settlers.cards import Design
from boardgames.settlers.goods import Good, parse_goods
from boardgames.settlers.packs import content_with, standard_content
from tests.settlers.sample_cards import CHANGER, HUT, QUARRY, RARE_PARTS, WOODS


def gain(goods, **more):
    return {"do": "gain", "goods": goods, **more}


def choose(*options):
    return {"do": "choose", "options": options}


def phrase(*effects):
    return describe_effects(TypeAdapter(parts.Effects).validate_python(effects))


def design(kind, **fields):
    return Design(id="test", name="Test", deck="common", kind=kind, **fields)


@pytest.mark.parametrize(
    ("goods", "text"),
    [
        ("", "nothing"),
        ("2 wood, worker", "2 wood and 1 worker"),
        ("2 sword, 3 vp, faction card", "2 swords, 3 VP and 1 faction card"),
    ],
)
def test_goods_are_counted(goods, text):
    assert words.goods(parse_goods(goods)) == text


def test_every_good_and_colour_has_words_of_its_own():
    for naming in (words.good, lambda good: words.amount(good, 2)):
        assert len(set(map(naming, Good))) == len(Good)
    for colour in parts.Colour:
        assert words.colour(colour) in words.location(colour)
        assert words.colour(colour) in words.per_location(colour)


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        ({"en": "Mill", "de": "Mühle"}, "Mühle"),
        ({"fr": "Moulin", "en": "Mill"}, "Mill"),
        ({"fr": "Moulin", "pl": "Młyn"}, "Moulin"),
    ],
)
def test_a_name_is_in_the_best_language_that_it_has(monkeypatch, names, shown):
    monkeypatch.setattr(words, "language", lambda: "de")
    assert words.name(names) == shown


@pytest.mark.parametrize("card", standard_content().cards, ids=lambda card: card.id)
def test_every_design_has_finished_sentences(card):
    assert bool(card_text.bonus(card)) == bool(card.bonus)
    for text in filter(None, (card_text.ability(card), card_text.bonus(card))):
        assert text[0].isupper()
        assert text.endswith(".")
        assert not set(text) & set("{}_")


def test_every_part_reads_differently():
    used = {
        type(part): part
        for card in content_with([RARE_PARTS]).cards + standard_content().cards
        for part in parts.every_part(card.effect + card.bonus)
    }
    assert set(used) == set(get_args(parts.AnyEffect))
    assert len({describe_effects([part]) for part in used.values()}) == len(used)


@pytest.mark.parametrize(
    ("do", "field", "values"),
    [
        ("build_without_house", "source", ["hand", "deal"]),
        ("build_without_house", "faction_only", [False, True]),
        ("steal", "count", [1, 2, 3]),
        ("raze_for_vp", "vp", [1, 2]),
        ("remove", "target", ["common", "any"]),
        ("borrow", "target", ["common", "any"]),
        ("break_deal", "gain", [False, True]),
    ],
)
def test_the_settings_of_a_part_show(do, field, values):
    assert len({phrase({"do": do, field: value}) for value in values}) == len(values)


@pytest.mark.parametrize(
    ("effects", "text"),
    [
        ([], "do nothing"),
        ([gain("vp, 2 card, samurai")], "gain 1 VP, draw 2 cards and place 1 samurai for free"),
        ([gain("wood", per="brown", cap=3)], "gain 1 wood per brown location you own (at most 3)"),
        (
            [gain("2 vp", per="samurai", cap=3)],
            "gain 2 VP per samurai you own (counting at most 3)",
        ),
        (
            [{"do": "sift", "draw": 3, "deck": "faction", "rest": "shuffle"}],
            "draw 3 faction cards, keep one and shuffle the rest back",
        ),
        (
            [choose([gain("wood")], [gain("food")], [gain("2 vp")]), gain("card")],
            "gain 1 wood, 1 food or 2 VP, then draw 1 card",
        ),
        (
            [{"do": "sift", "draw": 3, "deck": "each"}],
            "draw 3 cards, each from either deck, keep one and discard the rest",
        ),
        ([choose([gain("gold")], [gain("card")])], "gain 1 gold or draw 1 card"),
        (
            [choose([gain("wood, stone")], [gain("vp")])],
            "choose one: gain 1 wood and 1 stone; or gain 1 VP",
        ),
        (
            [choose([{"do": "take_deal"}], []), gain("vp")],
            "(choose one: take over an opponent’s deal; or do nothing), then gain 1 VP",
        ),
    ],
)
def test_effects_combine(effects, text):
    assert phrase(*effects) == text


def test_an_action_names_its_price_and_its_uses():
    action = design("action", pay="worker", discard="card", uses=2, effect=[gain("2 vp")])
    assert card_text.ability(action) == (
        "Pay 1 worker and discard a hand card to gain 2 VP. Twice a round."
    )


@pytest.mark.parametrize(
    ("when", "text"),
    [
        ({"on": "build"}, "Each time you build a location, {}."),
        ({"on": "build", "of": "red"}, "Each time you build a red location, {}."),
        ({"on": "build", "of": "faction"}, "Each time you build a faction location, {}."),
        ({"on": "raze", "limit": 1}, "Each time you raze, {}. At most once a round."),
        ({"on": "deal", "limit": 3}, "Each time you make a deal, {}. At most 3 times a round."),
        (
            {"on": "set", "colours": ["red", "red", "grey"]},
            "Each time you build a set of red, red and grey locations in one round, {}.",
        ),
        ({"on": "vp"}, "Each time you gain VP, {}."),
        ({"on": "vp", "at_least": 3}, "Each time you gain at least 3 VP at once, {}."),
        ({"on": "opponent_exchange"}, "For each pair of workers that an opponent exchanges, {}."),
    ],
)
def test_a_trigger_is_free_or_offers_a_payment(when, text):
    free = design("feature", when=when, effect=[gain("gold")])
    paid = design("feature", when=when, effect=[gain("gold")], pay="food")
    assert card_text.ability(free) == text.format("gain 1 gold")
    assert card_text.ability(paid) == text.format("you may pay 1 food to gain 1 gold")


@pytest.mark.parametrize(
    ("standing", "text"),
    [
        ({"do": "store", "goods": "food, 2 worker"}, "Keep your food and workers at clean-up."),
        ({"do": "deals_for_vp"}, "any goods from your deals for 1 VP each"),
        ({"do": "deals_for_vp", "vp": 2, "limit": 1}, "2 VP in place of one good"),
        ({"do": "deals_for_vp", "limit": 3}, "up to 3 goods"),
        ({"do": "tuck", "enough": 4, "bonus": 5}, "1 VP each. With 4 or more, score 5 VP"),
        ({"do": "hoard", "steps": [[5, 9], [2, 3]]}, "score 3/9 VP for 2/5 or more"),
        ({"do": "hoard", "steps": [[2, 3]]}, "hoard wood, stone or food here"),
    ],
)
def test_standing_abilities(standing, text):
    assert text in card_text.ability(design("feature", standing=standing))


def test_a_card_may_have_only_a_bonus():
    plain = design("feature", bonus=[gain("2 vp")])
    assert card_text.ability(plain) == "No ability."
    assert card_text.bonus(plain) == "Build bonus: gain 2 VP."


@pytest.mark.parametrize(
    ("card", "text"),
    [
        (CHANGER, "Choose one: pay 1 gold to gain 2 VP; or pay 1 stone to gain 1 VP."),
        (QUARRY, "Gain 2 stone. Open: twice a round, an opponent may pay you 1 worker for this."),
        (WOODS | {"vp": 0}, "Gain 1 wood. Worth 0 VP at the end."),
        (HUT | {"vp": 4}, "Worth 4 VP at the end."),
    ],
)
def test_a_card_tells_its_prices_that_it_is_open_and_its_own_vp(card, text):
    assert card_text.ability(Design(**card)) == text
