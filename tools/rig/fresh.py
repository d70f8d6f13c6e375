"""Whether a table at rest is what a fresh drawing of it would be."""

from collections.abc import Iterable

from PySide6.QtGui import QImage, QPainter

from boardgames.ui.table.game_view import GameView
from boardgames.ui.table.sprite import Sprite
from boardgames.ui.table.stage import Sheet, Shown, Stage

_IN_MOTION = Sheet.FLIGHTS, Sheet.EXHIBIT, Sheet.CARRIED
_ROUNDING = 0.501  # of a pixel
_JITTER = 24
"""Of 255. Qt shifts very large letters by a hair that depends on the last small one it drew."""


def fresh_layout(view: GameView) -> list[Sprite]:
    """By a presenter that remembers nothing."""
    director = view.director
    presenter = type(director.presenter)(director.match.seats)
    return presenter.lay_out(director.controller.view(), director.controller.host)


def leftovers(view: GameView, layout: Iterable[Sprite] | None = None) -> list[object]:
    """The keys of whatever does not rest just where a fresh layout has it."""
    stage = view.stage
    fresh = {sprite.key: sprite for sprite in layout or fresh_layout(view)}
    wrong: list[object] = list(stage.sprites(*_IN_MOTION))
    for shown in stage.shown(Sheet.TABLE):
        if fresh.pop(shown.sprite.key, None) != shown.sprite:
            wrong.append(shown.sprite.key)
    everything = [shown for sheet in Sheet for shown in stage.shown(sheet)]
    wrong += [shown.sprite.key for shown in everything if not _rests(stage, shown)]
    return wrong + list(fresh) + ["stray item"] * abs(len(stage.items()) - len(everything))


def _rests(stage: Stage, shown: Shown) -> bool:
    """Going by the item itself, not by what the stage believes of it."""
    sprite, item, camera = shown.sprite, shown.item, stage.camera_for(shown.sprite)
    if shown.raster is None:  # the item is placed when it gets its first pixmap
        return (shown.at, shown.size, item.opacity()) == (sprite.at, 1, 1)
    pose = item.sceneTransform()
    place = camera.to_window(sprite.at)
    scale = camera.scale / shown.raster.density
    return (
        max(abs(pose.dx() - place.x()), abs(pose.dy() - place.y())) < _ROUNDING
        and abs(pose.m11() - scale) + abs(pose.m22() - scale) + abs(pose.m12()) < 1e-9
        and (item.opacity(), item.zValue(), item.isVisible()) == (1, sprite.z, True)
    )


def both_drawings(view: GameView) -> tuple[QImage, QImage]:
    """The scene's pixels, and those of a new stage with a fresh layout under the same notes."""
    twin = Stage(view)
    twin.aim(view.stage.camera, view.devicePixelRatioF())
    twin.show(Sheet.TABLE, fresh_layout(view))
    for sheet in Sheet:
        if sheet is not Sheet.TABLE:
            twin.show(sheet, view.stage.sprites(sheet).values())
    drawings = _drawing(view.stage), _drawing(twin)
    twin.deleteLater()
    return drawings


def first_change(view: GameView, one: QImage, other: QImage) -> str | None:
    """Where two drawings first differ, if they do, and what lies there."""
    if one == other:
        return None
    pairs = enumerate(zip(one.constBits(), other.constBits(), strict=True))
    first = next((n for n, (a, b) in pairs if a != b and abs(a - b) > _JITTER), None)
    if first is None:
        return None
    y, x = divmod(first // 4, one.width())
    there = [s for sheet in Sheet for s in view.stage.shown(sheet) if s.raster]
    near = [(s.sprite.key, s.sprite.z) for s in there if s.item.sceneBoundingRect().contains(x, y)]
    return f"at {x}, {y}: {near}"


def _drawing(stage: Stage) -> QImage:
    stage.sharpen()
    image = QImage(stage.camera.window.toSize(), QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        stage.render(painter)
    return image
