"""Which target a piece is over."""

from collections.abc import Sequence

from boardgames.ui.render.geometry import Point, overlap
from boardgames.ui.render.picture import Picture
from boardgames.ui.table.choice import Gesture


def drop_at(drops: Sequence[Gesture], point: Point) -> Gesture | None:
    inner_first = sorted(drops, key=lambda g: not (g.target and g.target.inner))
    return next((g for g in inner_first if g.target and g.target.holds(point)), None)


def drop_under(drops: Sequence[Gesture], card: Picture, at: Point) -> Gesture | None:
    """An inner target that holds the card's middle, or else the one that it covers most."""
    drop = drop_at(drops, at)
    if drop and drop.target and drop.target.inner:
        return drop
    area = card.bounds.translated(*at)
    covered = [(overlap(g.target.outline, area), g) for g in drops if g.target]
    most, drop = max(covered, key=lambda pair: pair[0])
    return drop if most > 0 else None
