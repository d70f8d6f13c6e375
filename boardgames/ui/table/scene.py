"""The table's graphics scene. It shows each sprite as a pixmap item, and hit-tests them."""

from collections.abc import Iterable, Iterator, Reversible
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene, QWidget

from boardgames.ui.render.geometry import Point
from boardgames.ui.render.renderer import Raster, Renderer, Request, store_on_disk
from boardgames.ui.table.camera import Camera
from boardgames.ui.table.highlights import spotlit
from boardgames.ui.table.sprite import TABLE, Key, Spotlight, Sprite

CARRIED = "carried"
"""The key of the sprite that follows the pointer during a drag."""

_CAMERA_REST_MS = 120
_SHARPEST_LARGE_ART = 2
"""Past this zoom, large art is stretched and not rendered again, to save memory."""


class SceneLayer(Enum):
    """Sets of sprites that change independently of each other."""

    TABLE = auto()
    """The game's own layout."""
    RECAP = auto()
    """The marks and labels for what the others have done since the player's last turn."""
    FLIGHTS = auto()
    """Pieces that an animation is moving."""
    EXHIBIT = auto()
    """A card that is held up for everyone to read."""
    PROPS = auto()
    """Sprites that are there only for the present choice."""
    BAR = auto()
    HIGHLIGHTS = auto()
    SPOTLIGHT = auto()
    """A veil, and copies of the pieces that stay lit."""
    ARROWS = auto()
    HINT = auto()
    GUIDE = auto()
    """A lesson's arrows."""
    LESSON = auto()
    FAN = auto()
    """A crowd of pieces that is spread out under the pointer."""
    CARRIED = auto()
    TIP = auto()
    NAMED_CARD = auto()
    """The card whose name is pointed at in the log."""
    NOTE = auto()
    SUMMARY = auto()
    FOCUS = auto()


class Pose(NamedTuple):
    """How a sprite is shown at one moment. At rest, it is `Pose(sprite.at)`."""

    at: Point
    size: float = 1
    opacity: float = 1
    turn: float = 0
    """The rotation in degrees."""
    squeeze: float = 1
    """The share of its width that a flipping card shows."""
    z: float | None = None
    """A z that replaces the sprite's own."""


@dataclass(slots=True, eq=False)
class SceneItem:
    sprite: Sprite
    item: QGraphicsPixmapItem
    pose: Pose
    raster: Raster | None = None
    drawn_for: float = 0
    """The density at which its pixmap was requested."""


class TableScene(QGraphicsScene):
    """Scene coordinates are the window's pixels, so a resting pixmap is copied, never resampled."""

    layer_changed = Signal(SceneLayer)
    """A layer has been given its sprites."""
    camera_changed = Signal()

    def __init__(self, renderer: Renderer, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.camera = Camera(TABLE.size())
        self._pixel_ratio = 1.0
        self._layers: dict[SceneLayer, dict[Key, SceneItem]] = {layer: {} for layer in SceneLayer}
        # A deleted table is a cycle of references, whose pixmaps would wait for the collector.
        self.destroyed.connect(lambda: self._layers.clear())
        self._spotlight: Spotlight | None = None
        self.renderer = renderer
        renderer.begin_opening()
        self._camera_at_rest = QTimer(self, singleShot=True, interval=_CAMERA_REST_MS)
        self._camera_at_rest.timeout.connect(self._redraw_blurred)
        renderer.large_art_ready.connect(self._show_large_art)

    @property
    def is_sharp(self) -> bool:
        """True when every sprite has its final pixmap."""
        is_waiting = self.renderer.has_requests(self) or self.renderer.is_rendering_large_art
        return not (is_waiting or self._blurred())

    def sprites(self, *layers: SceneLayer) -> dict[Key, Sprite]:
        return {key: shown.sprite for layer in layers for key, shown in self._layers[layer].items()}

    def shown(self, layer: SceneLayer) -> list[SceneItem]:
        return list(self._layers[layer].values())

    def show(self, layer: SceneLayer, sprites: Iterable[Sprite]) -> None:
        """Make a layer hold exactly these sprites, each at rest in its place.

        New pictures follow within a few frames; until then a sprite keeps its old one.
        """
        old, new = self._layers[layer], {}
        for sprite in sprites:
            new[sprite.key] = shown = old.pop(sprite.key, None) or self._add(sprite)
            self._put_at_rest(shown, sprite)
        for gone in old.values():
            self._remove(gone)
        self._layers[layer] = new
        _stack(new.values())
        self._update_spotlight(layer)
        self.layer_changed.emit(layer)

    def swap(self, layer: SceneLayer, key: Key, sprite: Sprite | None) -> None:
        """Change, add or take away one sprite, and leave the others as they are posed."""
        held = self._layers[layer]
        if sprite is not None:
            held[key] = held.get(key) or self._add(sprite)
            self._put_at_rest(held[key], sprite)
        elif key in held:
            self._remove(held.pop(key))
        self._update_spotlight(layer)

    def spotlight(self, spotlight: Spotlight | None) -> None:
        """Dim the table except for some of its sprites, until this is called with None."""
        self._spotlight = spotlight
        sprites = spotlit(spotlight, self.sprites(SceneLayer.TABLE)) if spotlight else ()
        self.show(SceneLayer.SPOTLIGHT, sprites)

    def pose(self, layer: SceneLayer, key: Key, pose: Pose) -> None:
        """Show a sprite away from its place, until its layer is next shown."""
        self._set_pose(self._layers[layer][key], pose)

    def posed_at(self, layer: SceneLayer, key: Key) -> Point:
        return self._layers[layer][key].pose.at

    def prefetch(self, sprites: Iterable[Sprite]) -> None:
        """Have sprites that may be shown soon rendered when there is time."""
        self.renderer.prefetch(map(self._prefetch_request, sprites))

    def cancel_prefetches(self) -> None:
        self.renderer.cancel_prefetches()

    def camera_for(self, sprite: Sprite) -> Camera:
        return self.camera.fixed if sprite.fixed else self.camera

    def under(self, pixel: QPointF, *layers: SceneLayer) -> list[Sprite]:
        """Return the sprites at a pixel of the view, the topmost first."""
        points = {False: self.camera.to_table(pixel), True: self.camera.fixed.to_table(pixel)}
        hit = [s for s in self.sprites(*layers).values() if s.covers(points[s.fixed])]
        return sorted(hit, key=lambda sprite: -sprite.z)

    def pan(self, by: QPointF) -> None:
        if (camera := self.camera.panned(by)) != self.camera:
            self.set_camera(camera)

    def zoom(self, factor: float, pivot: QPointF) -> None:
        if (camera := self.camera.zoomed(factor, pivot)) != self.camera:
            self.set_camera(camera)

    def set_camera(self, camera: Camera, pixel_ratio: float | None = None) -> None:
        """Stretch the pixmaps at once, and draw them sharp when the camera has come to rest."""
        self.camera = camera
        self._pixel_ratio = pixel_ratio = pixel_ratio or self._pixel_ratio
        self.setSceneRect(QRectF(QPointF(), camera.window))
        self.renderer.make_room_for((camera.window * pixel_ratio).toSize())
        for shown in self._all():
            self._place(shown)
        self._camera_at_rest.start()
        self.camera_changed.emit()

    def finish_rendering(self) -> None:
        """Finish all drawing now."""
        self._redraw_blurred()
        self.renderer.finish()

    def close(self, *, keep_large_art: bool = False) -> None:
        """Stop rendering, and store the finished pixmaps on disk for the next time.

        Pass `keep_large_art` if another scene still shows the same board.
        """
        self._camera_at_rest.stop()
        finished = [shown for shown in self._all() if not self.renderer.is_pending(self, shown)]
        self.renderer.cancel_all(self)
        self.renderer.cancel_prefetches()
        for shown in self._all():
            if shown.sprite.large_art and not keep_large_art:
                self.renderer.release_large_art(shown.sprite.large_art)
        for shown in finished:
            if shown.raster and shown.sprite.picture.layers and not shown.sprite.large_art:
                store_on_disk(shown.sprite.picture, shown.raster)

    def _update_spotlight(self, changed: SceneLayer) -> None:
        if changed is SceneLayer.TABLE and self._spotlight is not None:
            self.spotlight(self._spotlight)

    def _prefetch_request(self, sprite: Sprite) -> Request | None:
        shown = self._layers[SceneLayer.TABLE].get(sprite.key)
        if not sprite.picture.layers or (shown and _look_alike(shown.sprite, sprite)):
            return None
        return Request(sprite.picture, self._density(sprite))

    def _all(self) -> Iterator[SceneItem]:
        for layer in self._layers.values():
            yield from layer.values()

    def _blurred(self) -> list[SceneItem]:
        return [shown for shown in self._all() if shown.drawn_for != self._density(shown.sprite)]

    def _density(self, sprite: Sprite) -> float:
        camera = self.camera_for(sprite)
        if camera.zoom > 1 and not camera.in_view.intersects(sprite.bounds):
            camera = camera.fitted()  # Otherwise zooming in would take nine times the memory.
        return camera.scale * self._pixel_ratio

    def _redraw_blurred(self) -> None:
        for shown in self._blurred():
            self._draw(shown)

    def _show_large_art(self) -> None:
        """Request only art of the wrong size, or two scenes would evict each other's for ever."""
        for shown in self._all():
            if shown.sprite.large_art and not self._has_its_large_art(shown):
                self._draw(shown)

    def _has_its_large_art(self, shown: SceneItem) -> bool:
        size = _large_size(shown.sprite, self._large_density(shown.sprite))
        return shown.raster is not None and shown.raster.pixmap.size() == size

    def _large_density(self, sprite: Sprite) -> float:
        return self._density(sprite) * min(1, _SHARPEST_LARGE_ART / self.camera.zoom)

    def _add(self, sprite: Sprite) -> SceneItem:
        item = QGraphicsPixmapItem()
        item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        item.setZValue(sprite.z)
        self.addItem(item)
        return SceneItem(sprite, item, Pose(sprite.at))

    def _remove(self, shown: SceneItem) -> None:
        self.renderer.cancel(self, shown)
        self.removeItem(shown.item)

    def _put_at_rest(self, shown: SceneItem, sprite: Sprite) -> None:
        before, shown.sprite, at_rest = shown.sprite, sprite, Pose(sprite.at)
        if (shown.pose, before.z, before.fixed) != (at_rest, sprite.z, sprite.fixed):
            self._set_pose(shown, at_rest)
        if not (shown.drawn_for and _look_alike(before, sprite)):
            self._draw(shown, is_new=True)

    def _set_pose(self, shown: SceneItem, pose: Pose) -> None:
        shown.pose = pose
        shown.item.setOpacity(pose.opacity)
        shown.item.setTransform(QTransform().rotate(pose.turn).scale(pose.squeeze, 1))
        self._place(shown)

    def _draw(self, shown: SceneItem, *, is_new: bool = False) -> None:
        sprite = shown.sprite
        shown.drawn_for = density = self._density(sprite)
        pixmap = _large_pixmap(self.renderer, sprite, self._large_density(sprite))
        if pixmap is not None:
            if abs(pixmap.width() - sprite.bounds.width() * density) >= 1:
                density = pixmap.width() / sprite.bounds.width()
        elif sprite.picture.layers:
            deliver = partial(self._set_raster, shown)
            request = Request(sprite.picture, density, deliver, sprite.z, allows_draft=is_new)
            self.renderer.request(self, shown, request)
            return
        self.renderer.cancel(self, shown)
        self._set_raster(shown, Raster(pixmap or QPixmap(), QPointF(), density))

    def _set_raster(self, shown: SceneItem, raster: Raster) -> None:
        shown.raster = raster
        shown.item.setOffset(raster.corner)
        shown.item.setPixmap(raster.pixmap)
        self._place(shown)

    def _place(self, shown: SceneItem) -> None:
        camera, ratio = self.camera_for(shown.sprite), self._pixel_ratio
        position = camera.to_window(shown.pose.at) * ratio
        if shown.raster is not None:
            shown.item.setScale(camera.scale / shown.raster.density * shown.pose.size)
        shown.item.setPos(round(position.x()) / ratio, round(position.y()) / ratio)
        shown.item.setZValue(shown.sprite.z if shown.pose.z is None else shown.pose.z)


def _look_alike(one: Sprite, other: Sprite) -> bool:
    is_same_picture = one.picture is other.picture or one.picture == other.picture
    return is_same_picture and one.large_art == other.large_art


def _stack(layer: Reversible[SceneItem]) -> None:
    """Put the later of two sprites with equal z on top. Qt would go by which item is newer."""
    above: dict[float, SceneItem] = {}
    for shown in reversed(layer):
        if (upper := above.get(shown.sprite.z)) is not None:
            shown.item.stackBefore(upper.item)
        above[shown.sprite.z] = shown


def prepare_large_art(renderer: Renderer, sprites: Iterable[Sprite], window: QWidget) -> None:
    """Have large art rendered before a scene that fills the window needs it."""
    density = Camera(window.size().toSizeF()).scale * window.devicePixelRatioF()
    for sprite in sprites:
        _large_pixmap(renderer, sprite, density)


def _large_pixmap(renderer: Renderer, sprite: Sprite, density: float) -> QPixmap | None:
    if sprite.large_art is None:
        return None
    return renderer.large_art(sprite.large_art, _large_size(sprite, density))


def _large_size(sprite: Sprite, density: float) -> QSize:
    return (sprite.bounds.size() * density).toSize()
