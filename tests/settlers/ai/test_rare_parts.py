"""The computer plays the parts that no standard card has, and that its model has never seen."""

import pytest

from boardgames.settlers.steps import Draft, Phase, Task
from tests.settlers.ai.test_evaluation import best_of, moves_of, passed_opponent
from tests.settlers.positions import action, do, feature, gain, plain, player, position, priced
from tests.settlers.sample_cards import CHANGER, QUARRY

pytestmark = pytest.mark.parametrize("level", ["normal", "hard"])

TOWER = plain("tower", cost="2 stone", bonus=[gain("4 vp")])
GUILD = feature("guild", gain("6 vp"), when={"on": "set", "colours": ["red", "grey"]})
RED, GREY = (plain(colour, cost="wood", colours=[colour]) for colour in ("red", "grey"))


def last_round(**seat):
    return position(player(**seat), passed_opponent(), round=5)


@pytest.mark.parametrize("round_", [1, 5])
def test_it_sends_a_worker_for_goods_that_it_needs(level, round_):
    state = position(player(hand=[TOWER], supply="worker"), player(built=[QUARRY]), round=round_)
    assert str(best_of(level, state)) == "send worker to quarry.1"


def test_it_gives_no_worker_away_for_goods_that_it_cannot_use(level):
    state = position(player(supply="worker"), player(built=[QUARRY]), round=5)
    assert str(best_of(level, state)) == "pass"


def test_it_uses_the_solo_rivals_open_production(level):
    state = position(player(hand=[TOWER], supply="worker"), rival=[QUARRY], line="wood", round=5)
    assert moves_of(level, state) == ["send worker to quarry.1", "build tower.1"]


def test_it_picks_the_option_that_scores_more(level):
    state = last_round(built=[CHANGER], supply="stone, gold")
    assert moves_of(level, state) == ["activate changer.1", "choose option 1"]


def test_it_picks_the_lesser_option_if_the_other_price_has_a_better_use(level):
    shrine = action("shrine", gain("5 vp"), pay="gold")
    state = last_round(built=[CHANGER, shrine], supply="stone, gold")
    moves_of(level, state)
    assert state.scores[0] == 6


def test_it_exchanges_workers_for_the_price_of_an_option(level):
    stall = action("stall", priced(("sword", gain("9 vp")), ("food", gain("3 vp"))))
    state = last_round(built=[stall], supply="2 worker")
    assert moves_of(level, state) == ["exchange workers for food", "activate stall.1"]


@pytest.mark.parametrize("round_", [2, 5])
@pytest.mark.parametrize(("vp", "wanted"), [(5, "build statue.1"), (0, "build hut.1")])
def test_it_builds_the_card_that_is_worth_more_at_the_end(level, round_, vp, wanted):
    hand = [plain("statue", cost="wood", vp=vp), plain("hut", cost="wood")]
    state = position(player(hand=hand, supply="wood"), passed_opponent(), round=round_)
    assert moves_of(level, state) == [wanted]


def test_it_gives_up_the_location_that_is_worth_less(level):
    built = [plain("statue", vp=5), plain("hut"), plain("shed", vp=0)]
    state = last_round(hand=[plain("hall", cost="house", vp=4)], built=built)
    assert moves_of(level, state) == ["build hall.1", "choose shed.1"]


def test_it_razes_the_location_that_is_worth_more(level):
    built = [plain("hut", raze="wood"), plain("statue", raze="wood", vp=5)]
    state = position(player(supply="2 sword"), player(built=built), round=5)
    assert str(best_of(level, state)) == "raze statue.1"


@pytest.mark.parametrize("round_", [2, 5])
def test_it_builds_a_set_rather_than_cards_that_are_better_alone(level, round_):
    statue = plain("statue", cost="wood", bonus=[gain("vp")])
    me = player(hand=[statue, statue, RED, GREY], built=[GUILD], supply="2 wood")
    state = position(me, passed_opponent(), round=round_)
    assert sorted(moves_of(level, state)) == ["build grey.1", "build red.1"]


def test_it_does_not_begin_a_set_that_it_cannot_finish(level):
    statue = plain("statue", cost="wood", bonus=[gain("vp")])
    state = last_round(hand=[RED, GREY, statue], built=[GUILD], supply="wood")
    assert moves_of(level, state) == ["build statue.1"]


def test_it_builds_a_faction_card_without_its_house(level):
    crane = action("crane", do("build_without_house", faction_only=True))
    state = last_round(hand=[plain("hall", cost="2 house", deal="wood")], built=[crane])
    assert moves_of(level, state) == ["activate crane.1", "choose hall.1"]


@pytest.mark.parametrize(("deck", "second"), [(30, "faction_card"), (5, "common_card")])
def test_it_looks_at_faction_cards_but_spares_a_short_deck(level, deck, second):
    scouts = action("scouts", do("sift", draw=2, deck="each"))
    state = position(player(built=[scouts], deck=deck), passed_opponent(), standard=True)
    assert moves_of(level, state)[:3] == [
        "activate scouts.1",
        "choose faction_card",
        f"choose {second}",
    ]


@pytest.mark.parametrize("players", [2, 3])
def test_it_takes_the_best_card_of_a_rolling_draft(level, players):
    offer = [plain(name, cost="8 food") for name in "abcd"] + [plain("statue", vp=9)]
    seats = [player(), *[passed_opponent() for _ in range(players - 1)]]
    state = position(*seats, first=players - 1, next_cards=offer, variants=["rolling"])
    state.apply(state.legal_moves()[-1])
    assert (state.table.phase, state.table.agenda[-1]) == (Phase.CARDS, Task(0, Draft()))
    assert str(best_of(level, state)) == "choose statue.1"
