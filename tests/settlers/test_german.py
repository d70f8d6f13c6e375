"""Imperial Settlers in German: the game's terms, and the forms that each sentence needs."""

import pytest

from boardgames.settlers import card_text, words
from boardgames.settlers import moves as m
from boardgames.settlers.cards import Design
from boardgames.settlers.goods import Good
from boardgames.settlers.move_text import describe_moves
from boardgames.settlers.packs import standard_content
from boardgames.settlers.parts import Colour
from tests.german import left_in_english, random_game
from tests.plans import advice_for, wording
from tests.settlers.playing import alone, match_at, pass_round, play, refusal, told
from tests.settlers.positions import do, feature, gain, plain, player
from tests.settlers.sample_cards import BARN, FORUM, HUT, MILL, RUIN, VILLA, tool

pytestmark = pytest.mark.usefixtures("german")

DESIGNS = {design.id: design for design in standard_content().cards}
ABILITIES = {
    "plank-mill": "Erhalte 1 Holz für jeden deiner braunen Orte (höchstens 3).",
    "bog-iron": "Erhalte 2 Stein oder 2 Schwerter.",
    "silk-loft": "Erhalte 1 Gold und ziehe 1 Allgemeinkarte.",
    "cooperage": "Immer wenn du einen braunen Ort baust, erhalte 1 Holz und 1 SP.",
    "stake-wall": "Behalte Arbeiter und Schwerter in der Aufräumphase.",
    "coin-vault": "Behalte Gold in der Aufräumphase.",
    "rune-ring": "Wirf eine Handkarte ab: Erhalte 3 SP. Zweimal pro Runde.",
    "warm-baths": (
        "Immer wenn du einen Ort baust, darfst du 1 Rohstoff nach Wahl zahlen. "
        "Wenn du das tust, erhalte 2 SP. Höchstens zweimal pro Runde."
    ),
}


@pytest.mark.parametrize("card", ABILITIES)
def test_a_card_says_what_it_does(card):
    assert card_text.ability(DESIGNS[card]) == ABILITIES[card]


def test_a_sentence_after_a_colon_has_a_capital():
    assert card_text.bonus(DESIGNS["salt-sail"]) == "Bauprämie: Ziehe 1 Völkerkarte."
    either = do("choose", options=[[do("take_deal")], [gain("sword")]])
    assert card_text.ability(Design(**tool(either))) == (
        "Wähle eins: Übernimm ein gegnerisches Abkommen; oder erhalte 1 Schwert."
    )


def test_a_price_that_you_may_pay_is_an_infinitive():
    toll = feature("toll", gain("vp"), when={"on": "raze"}, pay="wood", discard="card")
    assert card_text.ability(Design(**toll)) == (
        "Immer wenn du etwas zerstörst, darfst du 1 Holz zahlen und eine Handkarte abwerfen. "
        "Wenn du das tust, erhalte 1 SP."
    )


@pytest.mark.parametrize(
    ("good", "one", "two"),
    [
        (Good.STONE, "1 Stein", "2 Stein"),
        (Good.WORKER, "1 Arbeiter", "2 Arbeiter"),
        (Good.SWORD, "1 Schwert", "2 Schwerter"),
        (Good.COMMON_CARD, "1 Allgemeinkarte", "2 Allgemeinkarten"),
        (Good.FACTION_CARD, "1 Völkerkarte", "2 Völkerkarten"),
        (Good.RESOURCE, "1 Rohstoff nach Wahl", "2 Rohstoffe nach Wahl"),
        (Good.HOUSE, "1 Ort", "2 Orte"),
    ],
)
def test_goods_are_counted(good, one, two):
    assert (words.amount(good, 1), words.amount(good, 2)) == (one, two)


def test_a_colour_is_declined():
    assert words.location(Colour.GOLD) == "einen goldenen Ort"
    assert words.per_location(Colour.GOLD) == "für jeden deiner goldenen Orte"
    assert words.location(Colour.PINK) == "einen rosa Ort"


@pytest.mark.parametrize(
    ("seat", "move", "story"),
    [
        (
            {"hand": [FORUM], "foundations": [HUT]},
            "build forum",
            "Ann gibt ein Fundament auf. Ann baut „Forum“.",
        ),
        (
            {"hand": [VILLA]},
            "deal villa",
            "Ann schließt mit „Villa“ ein Handelsabkommen über 1 Gold.",
        ),
        (
            {"supply": "2 worker"},
            "exchange workers for food",
            "Ann tauscht 2 Arbeiter ein. Ann erhält 1 Nahrung.",
        ),
        ({"built": [HUT], "shield": True}, "shield hut", "Ann legt den Schild auf „Hut“."),
    ],
)
def test_a_move_is_told(seat, move, story):
    match = alone(**seat)
    assert " ".join(told(match, play(match, move))) == story


def test_the_rival_is_declined_and_a_name_is_not():
    seat = player(built=[tool(do("raze_opponent"))])
    duel, solo = match_at(seat, player(built=[MILL])), match_at(seat, rival=[MILL], line="gold")
    assert told(duel, play(duel, "activate tool"))[1] == "Ann zerstört bei Bob den Ort „Mill“."
    assert told(solo, play(solo, "activate tool"))[1] == "Ann zerstört beim Rivalen den Ort „Mill“."


def test_the_rival_as_an_owner_is_in_the_nominative():
    match = match_at(player(supply="2 sword"), rival=[MILL], line="gold")
    worded = describe_moves(match.state.view(0), ["Ann"])
    assert worded[m.Raze("mill.1")].text == "Zerstöre „Mill“. Besitzer: der Rivale."


def test_the_phases_have_their_names_and_each_card_of_a_list_its_quotes():
    match = match_at(player(), rival=[BARN, RUIN], line="stone")
    lines = told(match, pass_round(match))
    assert {"Runde 1: Aufräumphase", "Runde 2: Kartenphase"} <= set(lines)
    assert "Der Rivale legt „Barn“ und „Ruin“ in seine Sammlung." in lines


def test_what_is_lacking_is_counted():
    match = alone(hand=[plain("keep", cost="2 wood, stone")], supply="wood")
    assert refusal(match, m.Build("keep.1")) == "Du brauchst noch 1 Holz und 1 Stein."


@pytest.mark.parametrize(
    ("round_", "reason"),
    [
        (1, "Das Abkommen bringt in jeder der 4 kommenden Runden 1 Gold."),
        (4, "Das Abkommen bringt in der letzten Runde 1 Gold."),
    ],
)
def test_a_hint_agrees_with_the_rounds_left(round_, reason):
    advice = advice_for(alone(round=round_, hand=[VILLA]).state, "deal villa.1")
    assert wording(advice) == ["Schließe mit „Villa“ ein Handelsabkommen.", reason]


@pytest.mark.parametrize(("players", "rules"), [(1, "quick"), (4, "full")])
def test_a_whole_game_is_told_without_an_english_word(players, rules):
    also_german = {"in", "In", "an", "Gold", "Rest"}
    assert left_in_english(random_game("settlers", players, rules=rules)) <= also_german
