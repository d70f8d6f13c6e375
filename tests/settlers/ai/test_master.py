"""Master plans a round on an imitation of the rules, and plays by the real ones."""

import random
from typing import get_args

import pytest

from boardgames import new_game
from boardgames.bots.bot import Bot
from boardgames.core.rng import Rng
from boardgames.settlers import parts
from boardgames.settlers.ai.master.actions import Actions, carry_out
from boardgames.settlers.ai.master.effects import RULES
from boardgames.settlers.ai.master.position import position_of
from boardgames.settlers.expansions import DEEP_ROOTS, EXPANSIONS
from boardgames.settlers.moves import PASS, Exchange
from tests.bots.test_endings import case
from tests.settlers.positions import action, at, do, feature, gain, plain, player, position


def played_round(state, levels=("master", "normal")):
    """Play until the first seat has passed, and return its moves."""
    bots, rng, moves = [Bot(level) for level in levels], Rng.seeded(1), []
    while PASS not in moves:
        seat = state.to_move
        move = bots[seat].choose(state.view(seat), rng)
        assert move in state.legal_moves()
        state.apply(move)
        moves += [move] * (seat == 0)
    return [str(move) for move in moves if str(move) != "end turn"]


def test_every_part_has_an_imitation():
    assert {*RULES, parts.Gain} == set(get_args(parts.AnyEffect))


def holdings(found):
    def keys(cards):
        return sorted(card.key for card in cards)

    cards = found.hand, found.built, found.ready, found.guarded, found.deals
    return found.stock, found.deck, found.census, len(found.foundations), *map(keys, cards)


@pytest.mark.parametrize(
    ("factions", "rules"), [("romans,barbarians", "quick"), ("egyptians,japanese", "full")]
)
def test_the_imitation_leaves_what_the_real_rules_leave(factions, rules):
    packs, luck, compared = [EXPANSIONS[DEEP_ROOTS].file], random.Random(1), 0
    state = new_game("settlers", 2, 3, rules, factions=factions, packs=packs)
    bot, rng = Bot("normal"), Rng.seeded(1)
    while not state.is_over:
        if not (state.table.agenda or state.table.acted):
            actions = Actions(state, state.to_move)
            ways = [way for way in actions.legal(actions.start) if not way.draws]
            for way in luck.sample(ways, min(len(ways), 3)):
                if type(way.moves[0]) is not Exchange:
                    carry_out(after := state.copy(), way.moves)
                    assert holdings(position_of(after, way.appraisal)) == holdings(way), way.moves
                    compared += 1
        state.apply(bot.choose(state.view(state.to_move), rng))
    assert compared > 100


def test_it_builds_a_feature_before_what_fires_it_and_uses_a_house_before_giving_it_up():
    guild = feature("guild", gain("2 vp"), when={"on": "build"}, cost="wood")
    hall = plain("hall", cost="stone, house", deal="wood", vp=6)
    mill = action("mill", gain("stone"), pay="worker")
    own = player(
        hand=[hall, plain("hut", cost="wood"), guild], built=[mill], supply="2 wood, worker"
    )
    state = position(own, player(), round=5)
    moves = played_round(state)
    assert moves.index("build guild.1") < moves.index("build hut.1")
    assert moves.index("activate mill.1") < moves.index("build hall.1")
    assert state.table.empires[0].score >= 6


def test_it_uses_an_action_up_before_making_it_usable_again():
    mint = action("mint", gain("3 vp"), pay="wood", uses=2)
    gate = action("gate", do("refresh"))
    state = position(player(built=[gate, mint], supply="4 wood"), player(), round=5)
    assert played_round(state).count("activate mint.1") == 4


def test_it_shields_what_it_would_miss_most():
    mine = action("mine", gain("4 vp"), pay="worker", raze="wood", uses=2)
    built = [plain("hut", raze="wood"), at(mine, used=2)]
    own = player(hand=[plain("shed")], built=built, shield=True)
    state = position(own, player(supply="2 sword"), round=2)
    assert "shield mine.1" in played_round(state)


def test_it_makes_as_much_of_a_last_round_as_the_player_who_beat_hard():
    state = case("engine-beats-hard").position(189).copy()
    played_round(state, ("master", "hard"))
    while not state.is_over:
        state.apply(state.legal_moves()[-1])
    assert state.scores[0] >= 83


def test_it_wins_a_solo_game():
    state = new_game("settlers", 1, 2, factions="romans")
    bot, rng = Bot("master"), Rng.seeded(1)
    while not state.is_over:
        move = bot.choose(state.view(0), rng)
        assert move in state.legal_moves()
        state.apply(move)
    assert state.winners == [0]
