"""Checks that a table at rest is what a fresh drawing of it would be."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QTransform

from boardgames.ui.app.table_page import GameView
from boardgames.ui.render.picture import Group, Text, placing
from boardgames.ui.table.scene import Pose, SceneItem, SceneLayer, TableScene
from boardgames.ui.table.sprite import Sprite

_IN_MOTION = SceneLayer.FLIGHTS, SceneLayer.EXHIBIT, SceneLayer.CARRIED
_ROUNDING = 0.501  # Items are placed on whole pixels.
_JITTER = 24
"""How far a channel may differ, out of 255, within large text. All other pixels must be equal."""
_LARGE_TEXT_PIXELS = 64
"""From this size Qt draws letters as outlines, shifted by a trace of the last small letter."""


def fresh_layout(view: GameView) -> list[Sprite]:
    """Return the table's sprites from a new presenter, which has nothing cached."""
    controller = view.controller
    presenter = type(controller.presenter)(controller.match.seats, controller.session.hand_orders)
    return presenter.lay_out(controller.session.view(), controller.session.host)


def leftovers(view: GameView, layout: Iterable[Sprite] | None = None) -> list[object]:
    """Return the keys of whatever does not rest exactly where a fresh layout has it."""
    scene = view.scene
    fresh = {sprite.key: sprite for sprite in layout or fresh_layout(view)}
    wrong: list[object] = list(scene.sprites(*_IN_MOTION))
    for shown in scene.shown(SceneLayer.TABLE):
        if fresh.pop(shown.sprite.key, None) != shown.sprite:
            wrong.append(shown.sprite.key)
    everything = [shown for layer in SceneLayer for shown in scene.shown(layer)]
    wrong += [shown.sprite.key for shown in everything if not _rests(scene, shown)]
    return wrong + list(fresh) + ["stray item"] * abs(len(scene.items()) - len(everything))


def _rests(scene: TableScene, shown: SceneItem) -> bool:
    """Return whether the Qt item itself is at rest, whatever the scene has noted about it."""
    sprite, item, camera = shown.sprite, shown.item, scene.camera_for(shown.sprite)
    if shown.raster is None:  # An item is placed when it gets its first pixmap.
        return (shown.pose, item.opacity()) == (Pose(sprite.at), 1)
    pose = item.sceneTransform()
    place = camera.to_window(sprite.at)
    scale = camera.scale / shown.raster.density
    return (
        max(abs(pose.dx() - place.x()), abs(pose.dy() - place.y())) < _ROUNDING
        and abs(pose.m11() - scale) + abs(pose.m22() - scale) + abs(pose.m12()) < 1e-9
        and (item.opacity(), item.zValue(), item.isVisible()) == (1, sprite.z, True)
    )


def both_drawings(view: GameView) -> tuple[QImage, QImage]:
    """Return the scene's pixels, and those of a new scene with a fresh layout and equal notes."""
    twin = TableScene(view.scene.renderer, view)
    twin.set_camera(view.scene.camera, view.devicePixelRatioF())
    twin.show(SceneLayer.TABLE, fresh_layout(view))
    for layer in SceneLayer:
        if layer is not SceneLayer.TABLE:
            twin.show(layer, view.scene.sprites(layer).values())
    drawings = _drawing(view.scene), _drawing(twin)
    twin.deleteLater()
    return drawings


def first_change(view: GameView, one: QImage, other: QImage) -> str | None:
    """Say where two drawings first differ and what lies there, or return None if they do not."""
    if one == other:
        return None
    items = [s for layer in SceneLayer for s in view.scene.shown(layer) if s.raster]
    large_text = [area for shown in items for area in _large_text_of(shown)]
    for n, (a, b) in enumerate(zip(one.constBits(), other.constBits(), strict=True)):
        if a != b:
            y, x = divmod(n // 4, one.width())
            if abs(a - b) > _JITTER or not any(area.contains(x, y) for area in large_text):
                there = (s.sprite for s in items if s.item.sceneBoundingRect().contains(x, y))
                return f"at {x}, {y}: {[(sprite.key, sprite.z) for sprite in there]}"
    return None


def _large_text_of(shown: SceneItem) -> Iterator[QRectF]:
    """Yield the pixels of the view in which this item has large text."""
    assert shown.raster is not None
    density = QTransform.fromScale(shown.raster.density, shown.raster.density)
    for text, to_pixmap in _texts(shown.sprite.picture.group, density):
        if text.fitted()[1] * to_pixmap.determinant() ** 0.5 >= _LARGE_TEXT_PIXELS:
            yield (to_pixmap * shown.item.sceneTransform()).mapRect(text.bounds())


def _texts(group: Group, outer: QTransform) -> Iterator[tuple[Text, QTransform]]:
    transform = placing(group) * outer
    for layer in group.layers:
        if isinstance(layer, Group):
            yield from _texts(layer, transform)
        elif isinstance(layer, Text):
            yield layer, transform


def _drawing(scene: TableScene) -> QImage:
    scene.finish_rendering()
    image = QImage(scene.camera.window.toSize(), QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        scene.render(painter)
    return image
