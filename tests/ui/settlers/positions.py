"""Positions for the tests: one for each kind of question, crowded ones and random ones."""

from itertools import cycle, islice

import boardgames
from boardgames import Match
from boardgames.core.rng import Rng
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers.goods import Good
from tests.settlers.positions import (
    BARBARIANS,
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
    priced,
    production,
)

HUT = plain("hut", raze="wood, stone")
FARM = production("farm", gain("food"))
INN = action("inn", gain("vp"), pay="worker")
VILLA = plain("villa", cost="wood, house", deal="gold")
FORUM = plain("forum", deal="vp")
LODGE = plain("lodge", deal="food")
TOLL = feature("toll", gain("vp"), when={"on": "raze"}, pay="wood")


def after(state, *notations):
    for notation in notations:
        state.apply(next(move for move in state.legal_moves() if str(move) == notation))
    return state


def using(*effect, then=(), **fields):
    """Return the position just after a card with this effect is used, with two of everything."""
    used = at(INN, used=1, paid="worker")
    me = player(
        JAPANESE,
        hand=[HUT, HUT, VILLA],
        built=[action("tool", *effect, **fields), HUT, HUT, FARM, FARM, used, used],
        foundations=[HUT, HUT],
        deals=[VILLA, FORUM],
        supply="2 wood, stone, gold, 3 sword",
    )
    other = player(
        BARBARIANS,
        hand=[FARM, INN],
        built=[HUT, HUT, INN, INN, LODGE, LODGE],
        deals=[LODGE, LODGE],
        supply="wood, food",
    )
    return after(position(me, other, player(hand=[FARM])), "activate tool.1", *then)


def _house():
    me = player(hand=[VILLA], built=[HUT], foundations=[HUT, HUT], supply="wood")
    return after(position(me, player()), "build villa.1")


def _offer():
    me = player(hand=[HUT], built=[TOLL, TOLL], supply="wood, sword")
    return after(position(me, player()), "raze hut.1")


def _strike():
    return after(position(player(built=[HUT, HUT]), line="wood", next_attacks="stone"), "pass")


def _draft(**set_up):
    return after(position(player(), player(passed=True), first=1, **set_up), "pass")


def _before_a_top_up():
    state = position(player(), player(passed=True), player(passed=True), variants=["rolling"])
    return after(after(state, "pass"), str(state.legal_moves()[0]))


def _trade():
    return using(do("raze_for_vp", vp=2), then=["choose hut.1"])


CASES = {
    s.Draft: [_draft],
    s.Keep: [lambda: using(do("sift", draw=6, deck="common"))],
    s.GainOne: [lambda: using(gain("resource")), lambda: using(gain("card"))],
    s.Trade: [_trade],
    s.FreeSamurai: [lambda: using(gain("samurai"))],
    s.Pay: [lambda: using(gain("vp"), pay="2 resource")],
    s.DiscardCard: [lambda: using(gain("vp"), discard="card")],
    s.DiscardDeal: [lambda: using(gain("vp"), discard="deal")],
    s.GiveUpHouse: [_house],
    s.OfferFeatures: [_offer],
    s.Strike: [_strike],
    p.Choose: [lambda: using(do("choose", options=[[gain("2 wood")], [gain("vp")]]))],
    p.PricedOptions: [lambda: using(priced(("gold", gain("2 vp")), ("sword", gain("card"))))],
    p.Sift: [
        lambda: using(do("sift", draw=2)),
        lambda: using(do("sift", draw=6, deck="each"), then=["choose common_card"] * 5),
    ],
    p.CopyProduction: [lambda: using(do("copy_production"))],
    p.GainDealGood: [lambda: using(do("gain_deal_good"))],
    p.BuildWithoutHouse: [
        lambda: using(do("build_without_house")),
        lambda: using(do("build_without_house", source="deal")),
    ],
    p.Refresh: [lambda: using(do("refresh"))],
    p.LayFoundation: [lambda: using(do("lay_foundation"))],
    p.RazeOwn: [lambda: using(do("raze_own"))],
    p.Steal: [lambda: using(do("steal"))],
    p.Loot: [lambda: using(do("loot"))],
    p.RazeOpponent: [lambda: using(do("raze_opponent"))],
    p.RazeForVp: [lambda: using(do("raze_for_vp", vp=2))],
    p.Remove: [lambda: using(do("remove"))],
    p.BreakDeal: [lambda: using(do("break_deal", gain=True))],
    p.TakeDeal: [
        lambda: using(do("take_deal")),
        lambda: after(
            position(player(built=[action("tool", do("take_deal"))]), line="wood gold"),
            "activate tool.1",
        ),
    ],
    p.DealWithLocation: [lambda: using(do("deal_with_location"))],
    p.ForceDiscard: [lambda: using(do("force_discard"))],
    p.Block: [lambda: using(do("block"))],
    p.Borrow: [lambda: using(do("borrow"))],
}
EVERY_CASE = [(kind, case) for kind, cases in CASES.items() for case in cases]


def rare_moves():
    """Yield positions and moves whose events random play may never reach."""
    library = feature("library", standing=do("tuck", enough=3, bonus=5))
    vault = feature("vault", standing=do("hoard", steps=[[2, 3]]))
    keeper = player(hand=[HUT], built=[library, vault], supply="wood, 2 worker")
    breaker = action("breaker", do("deal_with_location"), do("gain_deal_good"))
    spender = action("spender", gain("vp"), discard="deal")
    dealer = player(built=[breaker, spender], deals=[FORUM])
    marked = position(dealer, player(built=[LODGE]))
    for state, notation in (
        (position(keeper, player()), "tuck hut.1 under library.1"),
        (position(keeper, player()), "hoard wood on vault.1"),
        (position(keeper, player(built=[FARM | {"open": True}])), "send worker to farm.1"),
        (_before_a_top_up(), None),
        (position(keeper, player(), deck=0), f"exchange workers for {Good.COMMON_CARD}"),
        (position(player(built=[at(HUT, lender=1)]), player(passed=True)), "pass"),
        (using(do("sift", draw=2, deck="common", rest="shuffle")), None),
        (
            after(
                marked, "activate breaker.1", "choose deal forum.1", "pass", "activate spender.1"
            ),
            "choose deal lodge.1",
        ),
    ):
        yield state, next(move for move in state.legal_moves() if notation in (None, str(move)))


DEAL_GOODS = "wood", "stone", "food", "gold", "worker", "sword", "card", "vp"
EVEN, LOPSIDED = (5, 5, 5, 5, 5, 5), (2, 1, 3, 4, 4, 16)
"""The numbers of faction production, feature and action cards, and then of common ones."""


def crowded(rows=EVEN, players=4, hand=15, deals=12, tool=None):
    """Return a full table at which seat 0 can afford everything, and also has built `tool`."""
    seats = [
        player(
            faction,
            hand=[_held(faction, n) for n in range(hand)],
            built=[_built(faction, row, n) for row, count in enumerate(rows) for n in range(count)],
            foundations=[plain(f"ruin-{faction}")] * 2,
            deals=[plain(f"pact-{faction}-{g}", deal=g) for g in islice(cycle(DEAL_GOODS), deals)],
            supply="12 wood, 11 stone, 10 food, 10 gold, 14 worker, 10 sword",
            score=48 + 20 * seat,
            shield=True,
        )
        for seat, faction in enumerate(FACTIONS[::-1][:players])
    ]
    seats[0].built += [tool] if tool else []
    return position(*seats, round=4)


def _held(faction, n):
    fields = {"deal": "gold", "cost": "wood, house"} if n % 2 else {"cost": "2 wood, stone"}
    return action(f"plan-{faction}-{n}", gain("2 vp"), pay="food", raze="wood, vp", **fields)


def _built(faction, row, n):
    name = f"{faction}-{row}-{n}"
    fields = {"raze": "vp", "deal": "food"} if row < 3 else {"raze": "stone, gold"}
    return (
        production(name, gain("wood"), **fields),
        feature(name, gain("vp"), when={"on": "raze"}, **fields),
        action(name, gain("2 vp"), pay="worker", **fields),
    )[row % 3]


def random_game(players, seed, rules="quick", variants=()):
    """Yield the match before each move, and the move. Nobody passes who can do anything else."""
    match = Match(
        boardgames.new_game("settlers", players=players, seed=seed, rules=rules, variants=variants)
    )
    rng = Rng.seeded(seed)
    while not match.state.is_over:
        legal = match.state.legal_moves()
        best = [move for move in legal if isinstance(move, m.Build | m.Activate)]
        busy = [move for move in legal if move != m.Pass()] or legal
        move = rng.choice(best + best + busy)
        yield match, move
        match.play(move)
