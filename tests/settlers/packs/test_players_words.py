"""Goods, effects and triggers in the words that players type, in any of the app's languages."""

import random
import threading

import pytest

from boardgames.core import i18n
from boardgames.settlers import words
from boardgames.settlers.cards import Kind
from boardgames.settlers.goods import Good, write_goods
from boardgames.settlers.packs import standard_pictures, standard_pool
from boardgames.settlers.packs.checking import check_tables
from boardgames.settlers.packs.fields import PARTS
from boardgames.settlers.packs.shorthand import read_goods
from boardgames.settlers.packs.spelling import normalise
from boardgames.settlers.packs.writing import table_of
from boardgames.settlers.parts import Colour

FEATURE = {"kind": "feature"}
STANDING = {"kind": "feature", "effect": []}


def checked(**fields):
    card = {"name": "Mill", "deck": "romans", "kind": "action", "effect": "wood"} | fields
    tables = {"format": 2, "name": "Mine", "card": [card]}
    return check_tables(tables, standard_pool(), standard_pictures())


def design(**fields):
    pack, mistakes = checked(**fields)
    assert mistakes == []
    return table_of(pack.card[0])


def gain(goods, **settings):
    return {"do": "gain", "goods": goods, **settings}


def choose(*options):
    return {"do": "choose", "options": list(options)}


def test_all_that_the_app_prints_of_goods_kinds_and_colours_is_understood(each_language):
    amounts = [(good,) * n for good in Good for n in (1, 2, 5)] + [tuple(Good)]
    goods = {words.goods(some): some for some in amounts} | {words.good(g): (g,) for g in Good}
    looks = {(words.kind(k), words.colour(c)): (k, [c]) for k in Kind for c in Colour}
    per = {f"{words.vp(1)} {words.per_location(colour)}": colour for colour in Colour}
    for running_in in i18n.languages():
        i18n.set_language(running_in)
        for text, pieces in goods.items():
            assert read_goods(text) == write_goods(pieces)
        for (kind, colour), meant in looks.items():
            [card] = normalise({"card": {"kind": kind, "colours": colour}})["card"]
            assert (card["kind"], card["colours"]) == meant
        for text, colour in per.items():
            assert design(effect=text)["effect"] == [gain("vp", per=colour)]


def test_each_part_goes_by_its_name_in_the_editor(each_language):
    for name, part in PARTS.items():
        if name != "gain":
            [card] = normalise({"card": {"effect": {"do": i18n._(part.label)}}})["card"]
            assert card["effect"] == [{"do": name}]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("2 Holz und 1 Stein", [gain("2 wood, stone")]),
        ("Siegpunkt", [gain("vp")]),
        ("raze token", [gain("sword")]),
        ("Gain 2 VP and draw a card.", [gain("2 vp, card")]),
        ("wood x2 + stone", [gain("2 wood, stone")]),
        ("2 wood 1 stone", [gain("2 wood, stone")]),
        ("1 sword or 2 vp", [choose([gain("sword")], [gain("2 vp")])]),
        ("Holz, Stein oder Gold", [choose([gain("wood")], [gain("stone")], [gain("gold")])]),
        ("wood and stone or nothing", [choose([gain("wood, stone")], [])]),
        ("gold, steal", [gain("gold"), {"do": "steal"}]),
        ("(wood or vp) then loot", [choose([gain("wood")], [gain("vp")]), {"do": "loot"}]),
        ("1 VP for each red location (max 6)", [gain("vp", per="red", cap=6)]),
        ("gold per gold, cap 2", [gain("gold", per="gold", cap=2)]),
        ("vp per common location", [gain("vp", per="common")]),
        ("steal 2 resources", [{"do": "steal", "count": 2}]),
        ("sift 3 faction", [{"do": "sift", "draw": 3, "deck": "faction"}]),
        ("break deal (gain)", [{"do": "break_deal", "gain": True}]),
        (
            "gold -> 2 vp or pay nothing: vp",
            [
                {
                    "do": "priced_options",
                    "options": [
                        {"pay": "gold", "effect": [gain("2 vp")]},
                        {"effect": [gain("vp")]},
                    ],
                }
            ],
        ),
    ],
)
def test_an_effect_is_one_line(text, parts):
    assert design(effect=text)["effect"] == parts


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ({"effect": "Spend 1 worker to gain 2 VP"}, {"pay": "worker", "effect": [gain("2 vp")]}),
        ({"effect": "Zahle 1 Gold: Erhalte 2 SP"}, {"pay": "gold", "effect": [gain("2 vp")]}),
        (
            {"deck": "Ägypter", "Farben": "Rot/grau"},
            {"deck": "egyptians", "colours": ["red", "grey"]},
        ),
        ({"deck": "Allgemeinkarten", "uses": "twice"}, {"deck": "common", "uses": 2}),
        ({"kind": "Produktion", "open": "WAHR", "vp": "0"}, {"open": True, "vp": 0}),
        (
            FEATURE | {"when": "Each time you build a red location"},
            {"when": {"on": "build", "of": "red"}},
        ),
        (FEATURE | {"when": "you build a location"}, {"when": {"on": "build"}}),
        (FEATURE | {"when": "deal, once a round"}, {"when": {"on": "deal", "limit": 1}}),
        (
            FEATURE | {"when": "set of red and red"},
            {"when": {"on": "set", "colours": ["red", "red"]}},
        ),
        (STANDING | {"standing": "store Holz"}, {"standing": {"do": "store", "goods": "wood"}}),
        (STANDING | {"standing": "hoard 2: 3"}, {"standing": {"do": "hoard", "steps": [[2, 3]]}}),
    ],
)
def test_other_fields_take_players_words(typed, meant):
    card = design(**typed)
    assert {field: card[field] for field in meant} == meant


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"effect": "2 Holtz"}, "Did you mean 'Holz'?"),
        ({"effect": "wod"}, "Did you mean 'wood'?"),
        ({"effect": "wood, ston"}, "Did you mean 'stone'?"),
        ({"kind": "Aktoin"}, "Did you mean 'Aktion'?"),
        ({"effect": "2 wood, stone or vp"}, "a comma beside “or” is unclear"),
        ({"effect": "wood or vp then steal"}, "put the choice in brackets"),
        ({"effect": "wood or pay gold: vp"}, "give each option a price"),
        ({"effect": "pay gold: vp", "pay": "wood"}, "names another price"),
        ({"effect": "steal or"}, "an option on each side"),
        ({"effect": "steal a card"}, "'card' is not understood"),
        ({"effect": "2 vp per red (max 6 vp)"}, "'vp' is not understood"),
        ({"effect": "2 vp for 1 gold"}, "is not understood"),
        ({"effect": "1.5 wood"}, "is not understood"),
        ({"effect": "(" * 400 + ")" * 400}, "nested too deeply"),
        ({"effect": "steal, " * 200}, "longer than 1000"),
        ({"cost": "wood or stone"}, "unknown"),
        (STANDING | {"standing": "tuck 3"}, "The settings are: vp, enough, bonus"),
        (
            {"effect": {"do": "priced_options", "options": [{"pya": "gold", "effect": "vp"}] * 2}},
            "Did you mean 'pay'?",
        ),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_what_is_unclear_is_not_guessed_at(fields, told):
    assert told in checked(**fields).mistakes[0].text


def test_no_jumble_of_words_gives_more_than_a_mistake():
    rng = random.Random(1)
    text = "2 0 wood vp or and then , ( ) : pay per red max nothing x set build"
    pieces = [*text.split(), *PARTS]
    for _ in range(120):
        text = " ".join(rng.choices(pieces, k=rng.randint(0, 7)))
        fields = dict.fromkeys(("effect", "when", "standing", "cost", "colours", "uses"), text)
        assert checked(**fields).mistakes


def test_reading_other_languages_leaves_other_threads_their_own():
    def heard_elsewhere():
        heard = []
        thread = threading.Thread(target=lambda: heard.append(words.good(Good.WOOD)))
        thread.start()
        thread.join()
        return words.good(Good.WOOD), *heard

    assert i18n.in_each_language(heard_elsewhere)[:2] == [("Wood", "Wood"), ("Holz", "Wood")]
