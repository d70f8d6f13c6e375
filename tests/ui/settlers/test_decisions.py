"""The decisions that are pending inside an action, a draft or an attack, by mouse."""

import pytest

from boardgames.settlers import agenda
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers.goods import Good
from boardgames.ui.render.geometry import centre_of
from boardgames.ui.settlers.keys import Card, Foundations, Header, Held, Pile, Spot
from boardgames.ui.settlers.panel import CARD_PANEL
from boardgames.ui.table.scene import SceneLayer
from tests.settlers.positions import do
from tests.ui.settlers.decisions import CASES, EVERY_CASE, after, using
from tests.ui.settlers.settler import as_offered


def test_every_kind_of_decision_has_a_case():
    assert set(CASES) == {kind for kind, rule in agenda.RULES.items() if rule.options}


@pytest.mark.parametrize(("kind", "case"), EVERY_CASE, ids=[k.__name__ for k, _ in EVERY_CASE])
def test_every_decision_is_answered_by_a_click(you, kind, case):
    you.sit_down(case())
    assert type(you.table.agenda[-1].part) is kind
    clicks = [gesture for gesture in you.choice.gestures if gesture.target is None]
    assert all(you.pixel_on(gesture.source) for gesture in clicks)
    assert {gesture.source for gesture in clicks} <= you.glowing()
    answers = {as_offered(you.match.state, move) for move in you.match.state.legal_moves()}
    assert {o.outcome.moves[0] for o in (*clicks, *you.choice.buttons)} == answers

    you.click(clicks[-1].source)

    assert tuple(you.match.moves) == clicks[-1].outcome.moves
    assert you.leftovers() == []


@pytest.mark.parametrize(
    ("kind", "target"),
    [
        (s.Draft, Spot.HAND),
        (s.Keep, Spot.HAND),
        (s.GiveUpHouse, Spot.DISCARDS),
        (s.DiscardCard, Spot.DISCARDS),
        (p.BuildWithoutHouse, Spot.EMPIRE),
    ],
)
def test_a_card_that_changes_its_place_can_be_dragged_there(you, kind, target):
    you.sit_down(CASES[kind][0]())
    drag = [gesture for gesture in you.choice.gestures if gesture.target][-1]
    you.drag(drag.source, target)
    assert tuple(you.match.moves) == drag.outcome.moves


def test_one_foundation_is_dragged_off_its_pile_to_pay_for_a_house(you):
    you.sit_down(CASES[s.GiveUpHouse][0]())
    you.drag(Foundations(0), Spot.DISCARDS)
    assert len(you.table.empires[0].foundations) == 1


@pytest.mark.parametrize(
    ("kind", "piece", "move"),
    [(s.GainOne, Pile(Good.FOOD), "choose food"), (p.ForceDiscard, Header(2), "choose seat 2")],
)
def test_a_pile_or_a_plaque_answers_like_its_chip(you, kind, piece, move):
    you.sit_down(CASES[kind][0]())
    you.click(piece)
    assert you.played == [move]


@pytest.mark.parametrize(
    ("kind", "label"), [(s.Offer, "No, thanks"), (s.Trade, "Trade nothing more")]
)
def test_a_button_declines(you, kind, label):
    you.sit_down(CASES[kind][0]())
    you.click(label)
    assert you.played == ["decline"]


@pytest.mark.parametrize("piece", [Card("farm.1"), Held(Good.SWORD)])
def test_any_other_piece_says_what_must_come_first(you, piece):
    you.sit_down(CASES[p.Refresh][0]())
    you.click(piece)
    assert you.prompt == "First choose another action location that you have used."


@pytest.mark.parametrize(
    ("point", "line"),
    [((500, 500), "It cannot go there."), (centre_of(CARD_PANEL), "Drag a card")],
)
def test_a_drafted_card_that_misses_the_hand_says_so_unless_it_is_put_back(you, point, line):
    you.sit_down(CASES[s.Draft][0]())
    you.drag_to(Card(you.table.offer[0]), point)
    assert you.played == []
    assert you.prompt.startswith(line)


def test_a_second_person_discards_behind_the_curtain_and_hands_the_turn_back(you):
    state = using(do("force_discard"))
    state.table.empires[0].has_shield = True  # a free move, so that the turn goes on
    mine, theirs = ({Card(card) for card in hand} for hand in state.hands[:2])
    you.sit_down(state, ["human", "human", "normal"])

    def hand():
        return (mine | theirs) & set(you.sprites())

    you.make(you.legal("choose seat 1"))
    assert hand() == set()
    you.click("Show my cards")
    assert hand() == theirs
    you.click_at(you.pixel((2, 2)))
    you.drag(Card(state.hands[1][0]), Spot.DISCARDS)

    assert len(you.match.state.hands[1]) == 1
    assert hand() == set()
    assert you.buttons() == ["Show my cards"]


def test_cards_that_wait_to_be_passed_on_are_labelled_so(you):
    state = CASES[s.Draft][0](variants=["pass-along"])
    you.sit_down(after(state, str(state.legal_moves()[0])))
    assert "To pass on" in you.words(SceneLayer.TABLE)
