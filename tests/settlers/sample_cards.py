"""Designs that many tests use."""

from pathlib import Path

from tests.settlers.positions import action, feature, gain, plain, priced, production

RARE_PARTS = Path(__file__).with_name("rare_parts.toml")

# Common cards
HUT = plain("hut", raze="wood, stone")
BARN = plain("barn", raze="2 food")
RUIN = plain("ruin")
WOODS = production("woods", gain("wood"), colours=["brown"], raze="2 wood")
MILL = action("mill", gain("2 vp"), pay="worker", raze="food, gold")
STALL = action("stall", gain("vp"), pay="wood", uses=2, raze="gold, vp")
CHANGER = action("changer", priced(("gold", gain("2 vp")), ("stone", gain("vp"))))
QUARRY = production("quarry", gain("2 stone"), open=True, raze="2 stone")

# These faction cards belong to the seat that names them first.
FORUM = plain("forum", cost="house", deal="stone")
VILLA = plain("villa", deal="gold")
SHRINE = plain("shrine", deal="food", raze="vp")


def tool(*effect, **fields):
    """Return an action location named "tool", which is free to use unless `pay` is given."""
    return action("tool", *effect, **fields)


def watcher(on, *effect, name="watcher", of=None, at_least=1, limit=None, **fields):
    """Return a feature that fires `on` an occasion, by default for 1 VP."""
    when = {"on": on, "of": of, "at_least": at_least, "limit": limit}
    return feature(name, *(effect or [gain("vp")]), when=when, **fields)
