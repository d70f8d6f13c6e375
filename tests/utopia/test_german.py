"""Utopia in German: the game's terms, and the case and number that each sentence needs."""

import pytest

from boardgames.core.seats import Colour, Seat
from boardgames.games import GAMES
from boardgames.ui.utopia import keys
from boardgames.ui.utopia.screen_reader import UtopiaDescription
from boardgames.ui.utopia.tooltips import TooltipTexts, preview
from boardgames.utopia import events as e
from boardgames.utopia import moves as m
from boardgames.utopia import words
from boardgames.utopia.events import Reason
from boardgames.utopia.map import standard_map
from boardgames.utopia.material import Guest, Island, People
from tests.german import left_in_english, random_game
from tests.plans import NAMES, advice_for, wording
from tests.utopia.playing import match_at, refusal
from tests.utopia.positions import position

pytestmark = pytest.mark.usefixtures("german")

MAYA, GREEK, PERSIAN = People.MAYA, People.GREEK, People.PERSIAN
GUEST = Guest(PERSIAN, Island.FIRE)
SEATS = [Seat(colour, "human", name) for colour, name in zip(Colour, NAMES[:3], strict=False)]

SENTENCES = {
    e.GuestsArrived((GUEST,)): "1 Gast trifft ein.",
    e.GuestsArrived((GUEST,) * 6): "6 Gäste treffen ein.",
    e.SurpriseDrawn(0, GUEST): (
        "Ann zieht einen persischen Gast für die Feuerinsel aus dem Beutel."
    ),
    e.GuestWelcomed(0, GUEST, "amber", False): "Ann begrüßt einen persischen Fürsten in Bernstein.",
    e.CardsDealt(0, 3, (MAYA, GREEK, MAYA)): "Ann erhält 2 Maya-Karten und eine griechische Karte.",
    e.PrivilegeUsed(0, (GREEK,), MAYA): (
        "Ann nutzt ein Privileg, um eine griechische Karte als eine Maya-Karte zu spielen."
    ),
    e.PrincesMoved(0, GREEK, 2, "amber", "vines"): (
        "Ann bewegt 2 griechische Fürsten von Bernstein nach Rebland."
    ),
    e.PrinceRecalled(0, MAYA, "amber"): "Ann ruft einen Maya-Fürsten aus Bernstein zurück.",
    e.PeopleDisgraced(0, PERSIAN): "Ann stürzt die Perser: Sie fallen auf Prestige 1.",
    e.MonumentBuilt(0, GREEK, "amber"): "Ann baut ein griechisches Monument in Bernstein.",
    e.WonderBuilt(0, Island.WIND): "Ann baut das Weltwunder der Windinsel.",
    e.Scored(0, 1, Reason.HOSTING, "amber"): "Ann erhält als Besitzer des Monuments 1 Punkt.",
    e.GameWon(1, 61): "Bob erreicht 61 Punkte und gewinnt.",
}


@pytest.mark.parametrize(("event", "sentence"), SENTENCES.items(), ids=SENTENCES.values())
def test_an_event_reads_as_a_sentence(event, sentence):
    assert GAMES["utopia"].describe_event(event, position().view(None), NAMES) == sentence


@pytest.mark.parametrize(
    ("people", "stem"),
    [
        (PERSIAN, "persisch"),
        (People.CHINESE, "chinesisch"),
        (GREEK, "griechisch"),
        (People.EGYPTIAN, "ägyptisch"),
    ],
)
def test_a_people_is_declined_with_its_noun(people, stem):
    assert words.princes(people) == f"einen {stem}en Fürsten"
    assert words.princes_as_subject(people) == f"ein {stem}er Fürst"
    assert words.princes(people, 2) == words.princes_as_subject(people, 2) == f"2 {stem}e Fürsten"
    assert words.guest(people) == f"einen {stem}en Gast"
    assert words.guest_as_subject(people) == f"ein {stem}er Gast"
    assert words.cards(people) == f"eine {stem}e Karte"
    assert words.monument(people) == f"ein {stem}es Monument"


def test_a_label_is_in_the_nominative_and_its_text_in_the_accusative(qapp):
    tips = TooltipTexts(position().view(0), SEATS)
    assert tips.princes(1, MAYA, 1).title == "Bob: ein Maya-Fürst"
    assert tips.guest(GUEST).title == "Ein persischer Gast"
    assert tips.guest(GUEST).text == (
        "Wer diesen Gast nimmt, setzt einen persischen Fürsten in einen beliebigen Stadtteil der "
        "Feuerinsel."
    )
    assert tips.bases(1).title == "Noch 1 Sockel"
    assert "Überraschungsgast" in tips.bag().text


def test_what_is_read_out_is_in_the_nominative(qapp):
    reading = UtopiaDescription(position(princes={0: {"kilns": "greek"}}).view(0), SEATS)
    assert reading.piece(keys.Waiting(GUEST)).text == "Ein persischer Gast für die Feuerinsel"
    assert reading.piece(keys.District("kilns")).detail.startswith("Ann: ein griechischer Fürst.")


def test_a_name_with_an_umlaut_takes_its_place_in_the_alphabet(qapp):
    assert (
        "Ofenau, Ölhain und Zederntal segeln."
        in TooltipTexts(position().view(0), SEATS).district("lagoon").text
    )


def test_a_title_that_starts_with_a_phrase_has_a_capital():
    state = position(
        hands={0: "greek"}, princes={0: {"kilns": "greek"}}, monuments={"kilns": (0, "greek")}
    )
    tip = preview(state, SEATS, [m.Recall(GREEK, "kilns")])
    assert tip.title == "Einen griechischen Fürsten zurückrufen"
    assert tip.text == "Kostet eine griechische Karte.\nDu erhältst 2 Punkte."


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("raise chinese", "Dafür brauchst du eine chinesische Karte; du hast 0."),
        (
            "build greek monument in kilns",
            "Dafür brauchst du 3 griechische Fürsten in Ofenau; du hast dort 1.",
        ),
        (m.Recall(GREEK, "kilns"), "Dafür muss in Ofenau ein griechisches Monument stehen."),
        (
            m.MovePrinces(GREEK, 1, "kilns", "heath"),
            "Fürsten segeln nur zur nächsten Insel: Feuer – Wasser – Erde – Wind.",
        ),
    ],
)
def test_a_refusal(move, reason):
    match = match_at(hands={0: "greek"}, princes={0: {"kilns": "greek"}})
    assert refusal(match, str(move)) == reason


def test_a_hint_counts_in_words_and_agrees_with_its_numbers():
    state = position(
        scale="maya greek",
        hands={0: "greek greek"},
        princes={0: {"kilns": "greek", "amber": "greek", "saffron": "greek"}},
        wonders={"fire": 1},
    )
    moves = "move 1 greek from amber to saffron", "move 2 greek from saffron to kilns"
    assert wording(advice_for(state, *moves, "build greek monument in kilns")) == [
        "Bewege einen griechischen Fürsten von Bernstein nach Safran.",
        "Bewege 2 griechische Fürsten von Safran nach Ofenau.",
        "Baue ein griechisches Monument in Ofenau.",
        "Zwei Aktionen führen drei Griechen nach Ofenau. Ihr Monument bringt 4 Punkte pro Runde. "
        "Das Weltwunder von Bob bringt 3 Punkte Zoll.",
    ]


def test_every_district_has_a_name_of_its_own():
    board, districts = position().table.board, standard_map().districts
    assert len({words.district(board, district.id) for district in districts}) == len(districts)


def test_a_whole_game_is_told_without_an_english_word():
    also_german = {"in", "In", "an", "Maya", "Basalt", "Monuments"}
    assert left_in_english(random_game("utopia", 3)) <= also_german
