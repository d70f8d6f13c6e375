"""Whether a table at rest is what a fresh drawing of it would be."""

from collections.abc import Iterable

from PySide6.QtGui import QImage, QPainter

from boardgames.ui.app.table_page import GameView
from boardgames.ui.table.scene import SceneItem, SceneLayer, TableScene
from boardgames.ui.table.sprite import Sprite

_IN_MOTION = SceneLayer.FLIGHTS, SceneLayer.EXHIBIT, SceneLayer.CARRIED
_ROUNDING = 0.501  # of a pixel
_JITTER = 24
"""Of 255. Qt shifts very large letters by a hair that depends on the last small one it drew."""


def fresh_layout(view: GameView) -> list[Sprite]:
    """By a presenter that remembers nothing."""
    controller = view.controller
    presenter = type(controller.presenter)(controller.match.seats)
    return presenter.lay_out(controller.session.view(), controller.session.host)


def leftovers(view: GameView, layout: Iterable[Sprite] | None = None) -> list[object]:
    """The keys of whatever does not rest just where a fresh layout has it."""
    scene = view.scene
    fresh = {sprite.key: sprite for sprite in layout or fresh_layout(view)}
    wrong: list[object] = list(scene.sprites(*_IN_MOTION))
    for shown in scene.shown(SceneLayer.TABLE):
        if fresh.pop(shown.sprite.key, None) != shown.sprite:
            wrong.append(shown.sprite.key)
    everything = [shown for sheet in SceneLayer for shown in scene.shown(sheet)]
    wrong += [shown.sprite.key for shown in everything if not _rests(scene, shown)]
    return wrong + list(fresh) + ["stray item"] * abs(len(scene.items()) - len(everything))


def _rests(scene: TableScene, shown: SceneItem) -> bool:
    """Going by the item itself, not by what the stage believes of it."""
    sprite, item, camera = shown.sprite, shown.item, scene.camera_for(shown.sprite)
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
    twin = TableScene(view.scene.renderer, view)
    twin.set_camera(view.scene.camera, view.devicePixelRatioF())
    twin.show(SceneLayer.TABLE, fresh_layout(view))
    for sheet in SceneLayer:
        if sheet is not SceneLayer.TABLE:
            twin.show(sheet, view.scene.sprites(sheet).values())
    drawings = _drawing(view.scene), _drawing(twin)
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
    there = [s for sheet in SceneLayer for s in view.scene.shown(sheet) if s.raster]
    near = [(s.sprite.key, s.sprite.z) for s in there if s.item.sceneBoundingRect().contains(x, y)]
    return f"at {x}, {y}: {near}"


def _drawing(scene: TableScene) -> QImage:
    scene.finish_rendering()
    image = QImage(scene.camera.window.toSize(), QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        scene.render(painter)
    return image
