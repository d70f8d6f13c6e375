"""The computer players build and fill hoards, guard what is at stake, and harm the leader."""

import pytest

from boardgames.bots.bot import Bot
from boardgames.core.rng import Rng
from boardgames.games import new_game
from boardgames.settlers.events import Built
from boardgames.settlers.goods import RESOURCES
from boardgames.settlers.rounds import projected_score
from tests.settlers.ai.test_evaluation import MINE, best_of, moves_of, passed_opponent
from tests.settlers.positions import JAPANESE, at, do, feature, gain, plain, player, position

RICH_HOARD = do("hoard", steps=[[4, 8], [8, 18], [12, 30]])
VAULT = plain("vault", cost="wood", deal="gold", raze="wood", standing=RICH_HOARD)

PACK = """
format = 1
name = "Vaults"

[[card]]
name = "Vault"
deck = "romans"
kind = "feature"
cost = "stone"
deal = "gold"
copies = 12
standing = { do = "hoard", steps = [[4, 8], [8, 18], [12, 30]] }
"""


@pytest.fixture(params=["normal", "hard"])
def level(request):
    return request.param


@pytest.mark.parametrize("round_", [3, 4, 5])
def test_it_builds_a_good_hoard_and_fills_it(level, round_):
    seat = player(hand=[VAULT], supply="5 wood, 4 stone, 4 food")
    state = position(seat, passed_opponent(), round=round_, variants=["peaceful"])
    assert moves_of(level, state)[0] == "build vault.1"
    assert projected_score(state.table, 0) == 32


def test_it_makes_a_deal_of_a_poor_hoard(level):
    box = plain("box", cost="wood", deal="gold", standing=do("hoard", steps=[[9, 3]]))
    state = position(player(hand=[box], supply="wood"), passed_opponent(), round=1)
    assert moves_of(level, state) == ["deal box.1"]


def test_normal_puts_its_goods_into_the_hoards_of_a_pack(tmp_path):
    (pack := tmp_path / "vaults.toml").write_text(PACK)
    state = new_game("settlers", 2, 1, factions=["romans", "egyptians"], packs=[pack])
    bot, rng, events = Bot("normal"), Rng.seeded(1), []
    while not state.is_over:
        events += state.apply(bot.choose(state.view(state.to_move), rng))
    empire = state.table.empires[0]
    assert any(type(event) is Built and event.card.startswith("vault") for event in events)
    assert max(len(location.hoard) for location in empire.locations.values()) >= 12
    assert sum(empire.supply[good] for good in RESOURCES) < 4


def test_a_samurai_guards_a_hoard_before_a_better_card(level):
    seat = player(JAPANESE, built=[MINE, at(VAULT, hoard="8 wood")], supply="worker")
    state = position(seat, player(supply="2 sword"), round=4)
    assert str(best_of(level, state)) == "samurai on vault.1"


def test_a_samurai_guards_a_location_in_the_turn_that_builds_it(level):
    seat = player(JAPANESE, hand=[MINE], supply="wood, worker")
    state = position(seat, player(supply="2 sword"), round=2)
    assert moves_of(level, state) == ["build mine.1", "samurai on mine.1"]


@pytest.mark.parametrize(("scores", "razed"), [((30, 0), "mine.1"), ((0, 30), "mine.2")])
def test_it_razes_a_location_of_the_leader(level, scores, razed):
    opponents = [player(built=[MINE], score=score) for score in scores]
    assert str(best_of(level, position(player(supply="2 sword"), *opponents))) == f"raze {razed}"


@pytest.mark.parametrize(("rival", "move"), [("barbarians", "build"), ("romans", "deal")])
def test_normal_expects_more_exchanges_of_a_rival_with_more_workers(rival, move):
    gate = feature("gate", gain("vp"), when={"on": "opponent_exchange"}, cost="wood", deal="card")
    state = position(player(JAPANESE, hand=[gate], supply="wood"), player(rival, passed=True))
    assert moves_of("normal", state) == [f"{move} gate.1"]
