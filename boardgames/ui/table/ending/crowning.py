"""The winners' honours settle on the score pad, in a shower of gold leaves.

Nothing is drawn anew meanwhile: sprites only move, grow and fade.
"""

import math
from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve

from boardgames.ui.render import palette
from boardgames.ui.render.geometry import Point
from boardgames.ui.render.picture import Ink, Shape, picture
from boardgames.ui.table.ending.score_pad import VERDICT
from boardgames.ui.table.scene import SceneLayer, TableScene
from boardgames.ui.table.sprite import Depth, Sprite

_LEAVES = 30
_LEAF = ((0, -13), (5, -6), (6, 2), (0, 13), (-6, 2), (-5, -6))
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))  # scatters evenly, without chance
_SETTLING = QEasingCurve(QEasingCurve.Type.OutBack)
_SETTLED_AT = 0.3
_REACH, _FALL = 260, 240


class Crowning:
    def __init__(
        self, scene: TableScene, honours: Sequence[Sprite], wreaths: Sequence[Point]
    ) -> None:
        self._scene, self._honours = scene, honours
        self._leaves = [_leaf(n, wreaths[n % len(wreaths)]) for n in range(_LEAVES * bool(wreaths))]
        self.sprites = [*honours, *self._leaves]

    def pose(self, progress: float) -> None:
        settled = min(1, progress / _SETTLED_AT)
        eased = _SETTLING.valueForProgress(settled)
        for sprite in self._honours:
            (x, y), is_verdict = sprite.at, sprite.key == VERDICT
            # Only what is small may change its size: stretching is slower than copying.
            grows = sprite.picture.bounds.height() < 200 and sprite.picture.bounds.width() < 300
            at = x, y - 60 * (1 - eased) * is_verdict
            size = 1 + 0.9 * (1 - eased) * grows
            self._scene.pose(SceneLayer.NOTE, sprite.key, at, size, min(1, 2 * settled))
        flown = 1 - (1 - progress) ** 4
        for n, leaf in enumerate(self._leaves):
            angle, reach = n * _GOLDEN_ANGLE, _REACH * math.sqrt((n + 2) / _LEAVES) * flown
            x = leaf.at[0] + reach * math.cos(angle) + 12 * math.sin(9 * progress + n)
            y = leaf.at[1] + 0.6 * reach * math.sin(angle) + _FALL * progress**2
            opacity = min(1, 10 * progress, 3 * (1 - progress))
            self._scene.pose(SceneLayer.NOTE, leaf.key, (x, y), 1, opacity)


def _leaf(n: int, at: Point) -> Sprite:
    gold = Ink((palette.GLOW, palette.GOLD), palette.WOOD, 0.9)
    face = picture(Shape(_LEAF, gold), shadow=None).turned(n % 6 * 30)
    return Sprite(("leaf", n), face, at, Depth.PANEL + 0.8, fixed=True)
