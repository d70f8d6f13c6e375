"""Events as the sentences of the log."""

import pytest

from boardgames.games import GAMES
from boardgames.utopia import events as e
from boardgames.utopia.events import Reason
from boardgames.utopia.material import Guest, Island, People
from tests.utopia.positions import position

MAYA, GREEK, EGYPTIAN = People.MAYA, People.GREEK, People.EGYPTIAN
GUEST = Guest(EGYPTIAN, Island.FIRE)

SENTENCES = {
    e.PhaseBegan(2, 1): "Round 2: Welcome the princes",
    e.PhaseBegan(2, 2): "Round 2: Develop the city",
    e.PhaseBegan(2, 3): "Round 2: Score the monuments",
    e.GuestsArrived((GUEST,) * 6): "6 guests arrive.",
    e.DeckReshuffled(): "The discards are shuffled into a new deck.",
    e.SurpriseDrawn(0, GUEST): "Red draws an Egyptian guest for the Fire island from the bag.",
    e.GuestWelcomed(1, GUEST, "amber", False): "Blue welcomes an Egyptian prince to Amber.",
    e.GuestDismissed(0, GUEST, True): "Red has no prince for an Egyptian guest and places nothing.",
    e.RivalNamed(0, 2): "Red gives White an extra guest.",
    e.CardsDealt(0, 5, ()): "Red is dealt 5 cards.",
    e.CardsDealt(0, 3, (MAYA, GREEK, MAYA)): "Red is dealt 2 Maya cards and a Greek card.",
    e.CardDiscarded(0, (GREEK,)): "Red discards a Greek card.",
    e.PrivilegeUsed(0, (GREEK,), MAYA): (
        "Red spends a privilege to play a Greek card as a Maya card."
    ),
    e.CardsPlayed(0, (GREEK, MAYA), MAYA): "Red plays 2 Maya cards.",
    e.PrincesMoved(0, MAYA, 2, "amber", "vines"): "Red moves 2 Maya princes from Amber to Vines.",
    e.PrincesMoved(0, MAYA, 1, "kilns", "lagoon"): "Red sails a Maya prince from Kilns to Lagoon.",
    e.PrinceAdded(0, MAYA, "amber"): "Red adds a Maya prince to Amber.",
    e.PrinceRecalled(0, MAYA, "amber"): "Red recalls a Maya prince from Amber.",
    e.PrincesReturned(0, ((MAYA, "amber"),) * 3): "Red takes back 3 Maya princes from Amber.",
    e.PrincesReturned(0, ((MAYA, "amber"), (GREEK, "forge"))): (
        "Red takes back a Maya prince from Amber and a Greek prince from Forge."
    ),
    e.PeopleRaised(0, GREEK, 4): "Red raises the Greeks to prestige 4.",
    e.PeopleDisgraced(0, GREEK): "Red disgraces the Greeks: they fall to prestige 1.",
    e.MonumentBuilt(0, EGYPTIAN, "amber"): "Red builds an Egyptian monument in Amber.",
    e.WonderBuilt(0, Island.WIND): "Red builds the wonder of the Wind island.",
    e.Scored(0, 9, Reason.MONUMENTS, None): "Red scores 9 points for monuments.",
    e.Scored(0, 6, Reason.WONDER, "fire"): "Red scores 6 points for the wonder.",
    e.Scored(0, 4, Reason.WONDER_TOLL, "forge"): "Red scores 4 points as the wonder’s toll.",
    e.Scored(0, 2, Reason.RECALL, "amber"): "Red scores 2 points for the recall.",
    e.Scored(0, 1, Reason.HOSTING, "amber"): "Red scores 1 point as the monument’s owner.",
    e.SentToBack(0): "Red still has no points and moves to the end of the turn order.",
    e.GameWon(1, 61): "Blue wins with 61 points.",
}
SILENT = [e.TurnEnded(0), e.CardsPlayed(0, (MAYA,), MAYA)]


def tell(event, names=("Red", "Blue", "White")):
    return GAMES["utopia"].describe_event(event, position().view(None), names)


@pytest.mark.parametrize(("event", "sentence"), SENTENCES.items(), ids=SENTENCES.values())
def test_an_event_reads_as_a_sentence(event, sentence):
    assert tell(event) == sentence


@pytest.mark.parametrize("event", SILENT, ids=repr)
def test_what_the_next_sentence_implies_is_not_told(event):
    assert tell(event) is None


def test_every_kind_of_event_and_of_score_is_covered_here():
    classes = [c for c in vars(e).values() if isinstance(c, type) and issubclass(c, e.Event)]
    bases = {base for kind in classes for base in kind.__bases__}
    assert {type(event) for event in (*SENTENCES, *SILENT)} == set(classes) - bases
    assert {event.reason for event in SENTENCES if isinstance(event, e.Scored)} == set(Reason)


def test_braces_in_a_name_are_told_as_they_are():
    sentence = tell(e.RivalNamed(0, 1), names=["{rival}", "{0"])
    assert sentence == "{rival} gives {0 an extra guest."
