"""The computer players find the obvious best play in positions that mostly use made-up cards."""

import pytest

from boardgames.bots.bot import choose
from boardgames.bots.planner import best_plan, compare
from boardgames.core.evaluation import Level
from boardgames.core.rng import Rng
from boardgames.games import find_game, new_game
from boardgames.settlers.moves import Activate, Build, Pass, PutShield
from boardgames.settlers.rounds import projected_score
from boardgames.settlers.steps import Draft, Keep, Phase, Task
from tests.settlers.positions import (
    FACTIONS,
    JAPANESE,
    action,
    at,
    do,
    feature,
    gain,
    plain,
    player,
    position,
    production,
    supply_of,
)

HUT = plain("hut", raze="wood, food")
MINE = production("mine", gain("2 gold"), cost="wood", raze="wood, food")
STATUE = plain("statue", cost="wood", bonus=[gain("2 vp")])
MARKET = action("market", gain("2 vp"), pay="food", uses=2)
PALACE = plain("palace", cost="stone, house", deal="wood", bonus=[gain("5 vp")])


def passed_opponent():
    """Return an opponent who has passed, so that the bot has the rest of the round to itself."""
    return player(passed=True)


def best_of(level, state):
    return choose(level, state.view(state.to_move), Rng.seeded(0))


def moves_of(level, state):
    """Return seat 0's moves until it would pass, or another seat is to move."""
    moves = []
    while state.to_move == 0 and (move := best_of(level, state)) != Pass():
        moves.append(str(move))
        state.apply(move)
    return moves


@pytest.fixture(params=["normal", "hard"])
def level(request):
    return request.param


def decisions(state, levels=("normal",) * 4):
    """Play a game to its end, stopping before each move."""
    rng = Rng.seeded(state.seed)
    while not state.is_over:
        move = choose(levels[state.to_move], state.view(state.to_move), rng)
        yield move
        state.apply(move)


def played(state, **seats):
    for move in decisions(state, **seats):
        assert move in state.legal_moves()
    return state


# Building up, and cashing in


@pytest.mark.parametrize(("round_", "move"), [(1, "deal hall.1"), (5, "build hall.1")])
def test_normal_takes_income_early_and_points_late(round_, move):
    hall = plain("hall", cost="wood", deal="gold")
    state = position(player(hand=[hall], supply="wood"), passed_opponent(), round=round_)
    assert moves_of("normal", state) == [move]


@pytest.mark.parametrize(("round_", "moves"), [(1, ["deal dear.1"]), (5, [])])
def test_it_makes_a_deal_while_that_can_still_pay(level, round_, moves):
    dear = plain("dear", cost="6 stone", deal="gold")
    assert moves_of(level, position(player(hand=[dear]), passed_opponent(), round=round_)) == moves


def test_it_drafts_what_it_can_use(level):
    state = position(player(), player(), next_cards=[plain("folly", cost="6 food"), MINE, HUT])
    table, deck = state.table, state.decks["common"]
    table.phase, table.offer, state.decks["common"] = Phase.CARDS, deck[-3:], deck[:-3]
    table.push(Task(0, Draft()))
    assert str(best_of(level, state)) == "choose mine.1"


def test_it_keeps_the_best_of_the_cards_that_it_sifts(level):
    library = action("library", do("sift", draw=3, deck="common"))
    state = position(player(built=[library]), passed_opponent(), next_cards=[HUT, MINE, STATUE])
    state.apply(best_of(level, state))
    assert isinstance(state.table.agenda[-1].part, Keep)
    assert str(best_of(level, state)) == "choose mine.1"


def test_it_builds_a_feature_before_what_sets_it_off(level):
    guild = feature("guild", gain("2 vp"), when={"on": "build"}, cost="wood")
    state = position(player(hand=[STATUE, guild], supply="2 wood"), passed_opponent(), round=5)
    assert moves_of(level, state) == ["build guild.1", "build statue.1"]


def test_it_exchanges_workers_for_just_what_it_lacks(level):
    tower = plain("tower", cost="wood, stone, food", bonus=[gain("3 vp")])
    state = position(player(hand=[tower], supply="wood, 4 worker"), passed_opponent(), round=5)
    *exchanges, build = moves_of(level, state)
    assert sorted(exchanges) == ["exchange workers for food", "exchange workers for stone"]
    assert build == "build tower.1"


def test_it_razes_a_hand_card_for_the_goods_of_another(level):
    state = position(player(hand=[MINE, STATUE], supply="sword"), passed_opponent(), round=5)
    assert moves_of(level, state) == ["raze mine.1", "build statue.1"]


def test_it_spends_gold_last(level):
    state = position(player(hand=[STATUE], supply="wood, gold"), passed_opponent(), round=5)
    assert moves_of(level, state) == ["build statue.1", "pay wood"]


def test_it_follows_a_chain_of_actions_to_the_points(level):
    field = action("field", gain("2 food"), pay="worker")
    state = position(player(built=[MARKET, field], supply="worker"), passed_opponent(), round=5)
    moves_of(level, state)
    assert state.scores[0] == 4


def test_it_passes_rather_than_gain_goods_that_it_cannot_use(level):
    field = action("field", gain("2 food"), pay="worker")
    assert (
        moves_of(
            level, position(player(built=[field], supply="worker"), passed_opponent(), round=3)
        )
        == []
    )


def test_it_stores_goods_rather_than_sell_them_cheaply(level):
    barn = plain("barn", standing=do("store", goods="gold"))
    stall = action("stall", gain("vp"), pay="2 gold")
    state = position(player(built=[barn, stall], supply="2 gold"), passed_opponent())
    assert moves_of(level, state) == []


# Houses


@pytest.mark.parametrize(
    ("foundations", "house"), [([], "hut.1"), ([plain("ruin")], "ruin.1")], ids=["hut", "ruin"]
)
def test_it_gives_up_the_poorest_house(level, foundations, house):
    seat = player(hand=[PALACE], built=[MINE, HUT], foundations=foundations, supply="stone")
    assert moves_of(level, position(seat, passed_opponent(), round=4)) == [
        "build palace.1",
        f"choose {house}",
    ]


def test_it_builds_a_house_for_a_faction_card(level):
    state = position(player(hand=[PALACE, HUT], supply="stone"), passed_opponent(), round=4)
    assert moves_of(level, state) == ["build hut.1", "build palace.1"]


def test_it_uses_an_action_before_giving_it_up(level):
    seat = player(hand=[PALACE], built=[MARKET], supply="stone, food")
    assert moves_of(level, position(seat, passed_opponent(), round=5)) == [
        "activate market.1",
        "build palace.1",
    ]


# Opponents


def test_it_razes_the_location_that_hurts_most(level):
    state = position(player(supply="2 sword"), player(built=[HUT, MINE]))
    assert str(best_of(level, state)) == "raze mine.1"


@pytest.mark.parametrize(("swords", "shielded"), [("2 sword", True), ("sword", False)])
def test_it_shields_its_best_location_once_a_rival_could_raze_it(level, swords, shielded):
    seat = player(built=[HUT, MINE, MARKET], supply="food", shield=True)
    moves = moves_of(level, position(seat, player(supply=swords)))
    assert moves == ["activate market.1", "shield mine.1" if shielded else "end turn"]


@pytest.mark.parametrize(("variants", "moves"), [([], ["samurai on mine.1"]), (["peaceful"], [])])
def test_a_spare_worker_becomes_a_samurai_if_there_is_danger(level, variants, moves):
    seat = player(JAPANESE, built=[HUT, MINE], supply="worker")
    assert moves_of(level, position(seat, passed_opponent(), variants=variants)) == moves


@pytest.mark.parametrize(
    "part",
    [
        do("steal"),
        do("loot"),
        do("raze_opponent"),
        do("remove"),
        do("break_deal"),
        do("take_deal"),
        do("deal_with_location"),
        do("force_discard"),
        do("block"),
        do("borrow"),
    ],
    ids=lambda part: part["do"],
)
def test_it_meddles_with_a_rival(level, part):
    seat = player(built=[action("spy", part)], hand=[STATUE], supply="food")
    rival = player(
        hand=[HUT, HUT], built=[MINE, MARKET, PALACE], deals=[PALACE], supply="wood, food"
    )
    assert str(best_of(level, position(seat, rival, round=2))) == "activate spy.1"


# Abilities in its own empire


def test_it_makes_its_best_action_usable_again(level):
    bell, stall = action("bell", do("refresh")), action("stall", gain("vp"), pay="food")
    seat = player(built=[bell, at(stall, used=1), at(MARKET, used=2)], supply="2 food")
    state = position(seat, passed_opponent(), round=5)
    moves_of(level, state)
    assert state.scores[0] == 4


def test_it_builds_without_a_house(level):
    crane = action("crane", do("build_without_house"))
    state = position(
        player(hand=[PALACE], built=[crane], supply="stone"), passed_opponent(), round=5
    )
    assert moves_of(level, state) == ["activate crane.1", "choose palace.1"]


def test_it_hoards_up_to_the_last_step_that_it_can_reach(level):
    shrine = plain("shrine", standing=do("hoard", goods="food", steps=[[3, 5], [9, 20]]))
    state = position(
        player(built=[shrine], supply="2 food, 2 worker, wood"), passed_opponent(), round=5
    )
    moves_of(level, state)
    assert projected_score(state.table, 0) == 6
    assert supply_of(state, 0) == "wood"


def test_it_tucks_the_cards_that_it_cannot_build(level):
    pond = plain("pond", standing=do("tuck", enough=2, bonus=4))
    state = position(player(built=[pond], hand=[MINE, MINE]), passed_opponent(), round=5)
    moves_of(level, state)
    assert projected_score(state.table, 0) == 7


def test_it_takes_points_for_a_deal_whose_good_it_cannot_use(level):
    garden = plain("garden", standing=do("deals_for_vp", vp=2))
    state = position(player(built=[garden], deals=[PALACE]), passed_opponent(), round=4, deck=0)
    state.table.discards["common"] = ()  # There are no cards to draft, so production comes next.
    state.apply(Pass())
    assert state.table.phase is Phase.PRODUCTION
    assert str(best_of(level, state)) == "choose wood"


# The solo game


def test_alone_it_prefers_a_faction_location_to_a_point(level):
    hall = plain("hall", cost="wood", deal="wood")
    state = position(player(hand=[STATUE, hall], supply="wood"), round=5, line="gold")
    assert moves_of(level, state) == ["build hall.1"]


def test_alone_it_keeps_cards_from_the_collection(level):
    tomb, hall = plain("tomb", cost="6 food", raze="vp"), plain("hall", deal="wood")
    seat = player(hand=[tomb], built=[hall], supply="2 sword")
    state = position(seat, round=5, rival=[HUT], line="gold")
    assert moves_of(level, state) == ["raze hut.1"]


# Secrets


def test_a_draw_is_judged_without_looking_at_the_card(level):
    values = set()
    for top in (MINE, HUT):
        state = position(player(supply="wood, 2 worker"), passed_opponent(), next_cards=[top])
        evaluator = find_game("settlers").evaluator(state, Level(level))
        after = state.copy()
        after.apply(next(move for move in state.legal_moves() if "common" in str(move)))
        values.add(evaluator.value(after))
    assert len(values) == 1


# Plays that need a plan, or a look at the replies


def test_hard_builds_uses_and_gives_up_one_card_to_cash_in():
    stall = action("stall", gain("3 vp"), pay="food", cost="wood")
    state = position(
        player(hand=[PALACE, stall], supply="wood, stone, food"), passed_opponent(), round=5
    )
    assert moves_of("hard", state) == ["build stall.1", "activate stall.1", "build palace.1"]


def test_hard_takes_two_small_gains_over_one_larger():
    hall = plain("hall", cost="wood, stone, food", bonus=[gain("8 vp")])
    left = plain("left", cost="wood, 2 stone", bonus=[gain("6 vp")])
    right = plain("right", cost="wood, 2 food", bonus=[gain("6 vp")])
    seat = player(hand=[hall, left, right], supply="2 wood, 2 stone, 2 food")
    assert sorted(moves_of("hard", position(seat, passed_opponent(), round=5))) == [
        "build left.1",
        "build right.1",
    ]


def test_hard_uses_its_engine_before_a_rival_can_raze_it():
    engine = action("engine", gain("4 vp"), pay="food", raze="vp, gold")
    seat = player(hand=[plain("arch", cost="wood", bonus=[gain("4 vp")])], built=[engine])
    seat.supply = "wood, food"
    state = position(seat, player(supply="2 sword"), round=5)
    assert str(best_of("hard", state)) == "activate engine.1"


def test_hard_razes_the_leaders_engine_before_it_is_used():
    engine = action("engine", gain("5 vp"), pay="food", uses=2, raze="wood")
    state = position(
        player(supply="2 sword"), player(built=[HUT, engine], supply="2 food"), round=5
    )
    assert str(best_of("hard", state)) == "raze engine.1"


def test_hard_draws_before_it_commits_its_goods():
    seat = player(hand=[MINE], supply="wood, 2 worker")
    assert str(best_of("hard", position(seat, passed_opponent()))).endswith("_card")


def test_hard_shields_the_engine_that_it_has_yet_to_use():
    engine = action("engine", gain("5 vp"), pay="food", uses=2, raze="wood")
    seat = player(built=[MINE, engine], hand=[STATUE], supply="wood, 2 food", shield=True)
    state = position(seat, player(supply="2 sword"), round=5)
    state.apply(Build("statue.1"))
    assert str(best_of("hard", state)) == "shield engine.1"


def test_hard_alone_would_rather_win_than_score():
    hall = plain("hall", cost="wood", deal="wood")
    arch = plain("arch", cost="wood", bonus=[gain("6 vp")])
    state = position(player(hand=[arch, hall], supply="wood"), round=5, line="gold")
    assert moves_of("hard", state) == ["build hall.1"]


@pytest.mark.parametrize("swords", ["sword", "2 sword"])
def test_a_shield_is_never_blamed_for_putting_off_the_rest(swords):
    seat = player(built=[MINE, MARKET], hand=[STATUE] * 8, supply="food, 8 wood", shield=True)
    state = position(seat, player(supply=swords), round=5)
    state.apply(Activate("market.1"))
    best, shielding = compare(state.view(0), PutShield("mine.1"), Rng.seeded(1))
    assert best.value - shielding.value < 0.5


def test_hard_judges_a_card_by_what_it_does_and_not_by_its_name():
    def plan(name):
        mill = action(name, gain("2 vp"), pay="worker", cost="wood", uses=2)
        state = position(
            player(hand=[mill, MINE], supply="wood, 3 worker"), passed_opponent(), round=3
        )
        return best_plan(state.view(0), Rng.seeded(1)).value

    assert plan("horn-hall") == plan("never-heard-of")


# The easy level


def test_easy_cashes_in_what_lies_before_it():
    state = position(
        player(built=[MARKET], hand=[STATUE], supply="wood, 2 food"), passed_opponent(), round=5
    )
    moves_of("easy", state)
    assert state.scores[0] == 6


def test_easy_protects_nothing():
    seat = player(built=[MINE, MARKET], supply="food", shield=True)
    state = position(seat, player(supply="2 sword"))
    assert moves_of("easy", state) == ["activate market.1", "end turn"]


def test_easy_takes_points_now_over_an_income():
    def moves(level):
        hall = plain("hall", cost="wood", deal="gold", bonus=[gain("3 vp")])
        return moves_of(level, position(player(hand=[hall], supply="wood"), passed_opponent()))

    assert (moves("easy"), moves("normal")) == (["build hall.1"], ["deal hall.1"])


# Whole games


@pytest.mark.parametrize("faction", FACTIONS)
def test_it_beats_random_play_with_every_faction(faction):
    rival = FACTIONS[FACTIONS.index(faction) - 1]
    state = new_game("settlers", 2, 1, factions=[faction, rival])
    assert played(state, levels=["normal", "random"]).winners == [0]


@pytest.mark.parametrize(
    ("players", "rules", "variants"),
    [(1, "quick", []), (2, "full", ["pass-along"]), (4, "quick", ["peaceful"])],
)
def test_it_scores_well_and_leaves_no_points_at_the_end(players, rules, variants):
    state = new_game("settlers", players, 1, rules, variants=variants)
    for move in decisions(state):
        seat = state.to_move
        if state.round == 5 and move == Pass():
            for other in state.legal_moves()[:-1]:
                after = state.copy()
                after.apply(other)
                assert after.mid_action or (
                    projected_score(after.table, seat) <= projected_score(state.table, seat)
                )
    assert sum(state.scores) / players >= 45
