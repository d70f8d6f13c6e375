"""The renderer turns pictures into pixmaps without holding up a frame.

SVG is slow to render, so one thread renders it. Pictures are then put together from those images,
shapes and text on the interface thread, in slices of a few milliseconds between frames.
Shadows are baked in, because a shadow effect is tens of times slower than copying a pixmap.
"""

import hashlib
import json
import logging
import math
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import (
    QCoreApplication,
    QEvent,
    QObject,
    QPointF,
    QRect,
    QRectF,
    QSize,
    Qt,
    QTimer,
    Signal,
    qVersion,
)
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from boardgames.core.package import ASSETS
from boardgames.ui.render import palette
from boardgames.ui.render.art import LargeArt, SizedArt, load_art, render_art
from boardgames.ui.render.cache import PIXEL_FORMAT, DiskCache, disk_cache, memory_cache
from boardgames.ui.render.picture import SMOOTH, ArtImages, Picture, Shadow, art_in, paint_in_steps

_SLICE_SECONDS = 0.003
_OPENING_SLICE_SECONDS = 0.12
"""While a table opens, each pause costs a repaint of the whole window."""
_FIRST_SLICE = QEvent.Type(QEvent.registerEventType())
_PREFETCH_DELAY_MS = 20
"""Just after a move, the threads of the autosave and of the bots need the GIL."""
_MAX_PREFETCH_LISTS, _MAX_PREFETCHES = 4, 300

_POLL_MS = 4
_MAX_ART_JOBS = 4
"""The thread's queue is short, so that art which is needed now does not wait long."""

_WOOD, _WOOD_SHAPE = "table/wood", QSize(1920, 1080)
_MAX_LARGE_ART_WIDTH = 4400
_RESIZE_DELAY_MS = 150
"""While the window is being resized, no size of large art is worth rendering."""

_CACHED_WINDOWS = 3.2
"""The memory cache has room for at least this many times the window's pixels."""

_SUPERSAMPLED_PIXELS = 60_000
"""Smaller pictures are painted at twice their size and shrunk, which helps their fine lines."""

_WAITING = True
_Steps = Iterator[bool | None]
"""Work that yields wherever it may pause. It yields `_WAITING` if it has to wait for the thread."""


class Raster(NamedTuple):
    """A rendered picture."""

    pixmap: QPixmap
    corner: QPointF
    """The top left corner, in pixels from the picture's origin."""
    density: float
    """The number of pixels to a table unit."""

    def paint(self, painter: QPainter, origin: QPointF) -> None:
        """Paint it on whole device pixels, so that it stays sharp."""
        ratio = painter.device().devicePixelRatioF()
        corner = QPointF((origin * ratio).toPoint()) + self.corner
        area = QRectF(corner / ratio, self.pixmap.size().toSizeF() / ratio)
        painter.drawPixmap(area, self.pixmap, QRectF(self.pixmap.rect()))


@dataclass(frozen=True, slots=True)
class Request:
    picture: Picture
    density: float
    """The number of pixels to a table unit."""
    deliver: Callable[[Raster], None] = lambda _raster: None
    priority: float = 0
    allows_draft: bool = False
    """If True, a blurred version may be delivered first, while the art is being rendered."""


class _Job(NamedTuple):
    priority: float
    steps: _Steps


class _ArtJob(NamedTuple):
    image: Future[QImage]
    receive: Callable[[QImage], None]


class Renderer(QObject):
    """One renderer serves all the pages of a window."""

    large_art_ready = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: dict[tuple[QObject, Hashable], _Job] = {}
        self._prefetch_lists: deque[Iterator[Request | None]] = deque(maxlen=_MAX_PREFETCH_LISTS)
        self._prefetches: deque[_Steps] = deque(maxlen=_MAX_PREFETCHES)
        self._first_request_at: float | None = None
        self._is_opening = False
        self._next_slice = self._timer(self._run_slice)

        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="renderer")
        self._art_jobs: dict[Hashable, _ArtJob] = {}
        self._next_poll = self._timer(self._collect_art)

        self._large_art: dict[LargeArt, QPixmap] = {}
        self._wanted_sizes: dict[LargeArt, QSize] = {}
        self._resizing = self._timer(self._start_large_art)
        if (app := QCoreApplication.instance()) is not None:
            app.aboutToQuit.connect(self.stop)

    def _timer(self, on_timeout: Callable[[], None]) -> QTimer:
        timer = QTimer(self, singleShot=True)
        timer.timeout.connect(on_timeout)
        return timer

    # Pictures

    def request(self, owner: QObject, key: Hashable, request: Request) -> None:
        """Replace the owner's request of that key. A cached picture is delivered at once."""
        if (raster := find_in_memory(request.picture, request.density)) is not None:
            self.cancel(owner, key)
            request.deliver(raster)
            return
        self._jobs[owner, key] = _Job(request.priority, self._render(request))
        if self._first_request_at is None:
            self._first_request_at = time.perf_counter()
            before_painting = Qt.EventPriority.HighEventPriority.value
            QCoreApplication.postEvent(self, QEvent(_FIRST_SLICE), before_painting)

    def fetch(self, widget: QWidget, picture: Picture, scale: float) -> Raster | None:
        """Return a picture for a paint event, or else None, and repaint the widget later."""
        ratio = widget.devicePixelRatioF()
        raster = find_in_memory(picture, scale * ratio)
        if raster is None and not self.is_pending(widget, key := (picture, scale)):
            self.make_room_for(widget.size() * ratio)
            self.request(widget, key, Request(picture, scale * ratio, lambda _new: widget.update()))
        return raster

    def prefetch(self, requests: Iterator[Request | None]) -> None:
        """Render pictures that may be needed soon, once all that is needed now has been rendered.

        The iterator is read in slices too, so it should yield None rather than work for long.
        """
        self._prefetch_lists.append(requests)
        if not self._next_slice.isActive():
            self._next_slice.start(_PREFETCH_DELAY_MS)

    def is_pending(self, owner: QObject, key: Hashable) -> bool:
        return (owner, key) in self._jobs

    def has_requests(self, owner: QObject) -> bool:
        return any(requester is owner for requester, _key in self._jobs)

    def cancel(self, owner: QObject, key: Hashable) -> None:
        self._jobs.pop((owner, key), None)

    def cancel_all(self, owner: QObject) -> None:
        self._jobs = {key: job for key, job in self._jobs.items() if key[0] is not owner}

    def cancel_prefetches(self) -> None:
        self._prefetch_lists.clear()
        self._prefetches.clear()

    def begin_opening(self) -> None:
        """Until the next requests are done, look for them on disk and work in long slices."""
        self._is_opening = True

    def make_room_for(self, window: QSize) -> None:
        """Enlarge the memory cache, or a large window's pictures would push each other out."""
        needed = round(_CACHED_WINDOWS * window.width() * window.height())
        memory_cache.max_pixels = max(memory_cache.max_pixels, needed)

    def finish(self) -> None:
        """Block until all requests and all large art have been delivered."""
        while self._jobs or self.is_rendering_large_art:
            self._start_large_art()
            for _step in self._work_on_requests():
                pass
            wait(job.image for job in self._art_jobs.values())
            self._collect_art()

    def stop(self) -> None:
        """Drop all work, and wait for the one image that the thread may be rendering."""
        self._jobs.clear()
        self._wanted_sizes.clear()
        self.cancel_prefetches()
        wait([job.image for job in self._art_jobs.values() if not job.image.cancel()])
        self._art_jobs.clear()

    # Large art: the table top, the boards and the lids of the boxes

    @property
    def is_rendering_large_art(self) -> bool:
        return bool(self._wanted_sizes) or any(isinstance(key, QObject) for key in self._art_jobs)

    def large_art(self, name: LargeArt, size: QSize) -> QPixmap | None:
        """Return the art in its latest size. If that is not `size`, `large_art_ready` follows."""
        if size.width() > _MAX_LARGE_ART_WIDTH:
            size = size * (_MAX_LARGE_ART_WIDTH / size.width())
        if size.isEmpty():
            return self._large_art.get(name)
        # Reading it at once is quicker than painting the window twice.
        is_new = name not in self._large_art and name not in self._wanted_sizes
        if is_new and not isinstance(name, str):
            # There is no end of drawn art, so only the newest is kept. A scene holds on to its own.
            self._large_art = {n: kept for n, kept in self._large_art.items() if isinstance(n, str)}
        if is_new and (image := load_art(name, size, disk_cache())) is not None:
            self._large_art[name] = QPixmap.fromImageInPlace(image)
        latest = self._large_art.get(name)
        if latest is not None and latest.size() == size:
            self._wanted_sizes.pop(name, None)
        elif self._wanted_sizes.get(name) != size:
            self._wanted_sizes[name] = size
            self._resizing.start(0 if latest is None else _RESIZE_DELAY_MS)
        return latest

    def release_large_art(self, name: LargeArt) -> None:
        """Free its memory. Art from a file stays in the disk cache."""
        self._large_art.pop(name, None)
        self._wanted_sizes.pop(name, None)
        self._drop_art_job(name)

    def request_image(
        self, owner: QObject, name: LargeArt, size: QSize, receive: Callable[[QImage], None]
    ) -> None:
        """Render art for its owner to keep, in place of what the owner has asked for before."""

        def deliver(image: QImage) -> None:
            if isValid(owner):
                receive(image)
            self.large_art_ready.emit()

        self.cancel_image(owner)
        self._start_art(owner, name, size, deliver)

    def cancel_image(self, owner: QObject) -> None:
        self._drop_art_job(owner)

    def paint_wood(self, painter: QPainter, widget: QWidget) -> None:
        """Cover a widget with its part of the table top, which fills the whole window."""
        window, ratio = widget.window(), widget.devicePixelRatioF()
        covering = Qt.AspectRatioMode.KeepAspectRatioByExpanding
        size = _WOOD_SHAPE.scaled(window.size() * ratio, covering)
        if (wood := self.large_art(_WOOD, size)) is None:
            painter.fillRect(widget.rect(), QColor(palette.WOOD))
        else:
            area = QRectF(widget.mapFrom(window, window.rect().topLeft()), size.toSizeF() / ratio)
            painter.drawPixmap(area, wood, QRectF(wood.rect()))

    def _start_large_art(self) -> None:
        for name, size in self._wanted_sizes.items():
            self._start_art(name, name, size, partial(self._receive_large_art, name))

    def _receive_large_art(self, name: LargeArt, image: QImage) -> None:
        if name not in self._wanted_sizes:
            return
        if self._wanted_sizes[name] == image.size():
            del self._wanted_sizes[name]
        self._large_art[name] = QPixmap.fromImageInPlace(image)
        self.large_art_ready.emit()
        if self._wanted_sizes and not self._resizing.isActive():
            self._resizing.start(_RESIZE_DELAY_MS)

    # The slices on the interface thread

    def customEvent(self, event: QEvent) -> None:
        """Run the first slice, which shares its time with whatever made the requests."""
        began, self._first_request_at = self._first_request_at, None
        self._run_until_time_is_up(self._work_on_requests(), began or time.perf_counter())

    def _run_slice(self) -> None:
        work = chain(self._work_on_requests(), self._work_on_prefetches())
        self._run_until_time_is_up(work, time.perf_counter())

    def _run_until_time_is_up(self, work: Iterator[None], began: float) -> None:
        for _step in work:
            seconds = _OPENING_SLICE_SECONDS if self._is_opening else _SLICE_SECONDS
            if time.perf_counter() - began > seconds:
                self._next_slice.start(0)
                return

    def _work_on_requests(self) -> Iterator[None]:
        """Work on those that need not wait for art, the highest priority first."""
        for key, job in sorted(self._jobs.items(), key=lambda entry: -entry[1].priority):
            owner, _key = key
            if self._jobs.get(key) is not job:  # A delivery has replaced or cancelled it.
                continue
            is_done = not isValid(owner) or (yield from _advance(job.steps))
            if is_done and self._jobs.get(key) is job:
                del self._jobs[key]
                yield
        self._is_opening &= bool(self._jobs)

    def _work_on_prefetches(self) -> Iterator[None]:
        while self._prefetch_lists:
            for request in self._prefetch_lists[0]:
                if request and find_in_memory(request.picture, request.density) is None:
                    self._prefetches.append(self._render(request))
                yield
            self._prefetch_lists.popleft()
        while self._prefetches and not self._jobs and (yield from _advance(self._prefetches[0])):
            self._prefetches.popleft()

    def _render(self, request: Request) -> _Steps:
        picture, density = request.picture, request.density
        raster = find_in_memory(picture, density)
        if raster is None and self._is_opening:
            raster = _load_from_disk(picture, density)
        if raster is None:
            images = yield from self._gather_art(request)
            # An equal picture may have been rendered while this one waited for its art.
            raster = find_in_memory(picture, density) or (
                yield from rasterise_in_steps(picture, density, images)
            )
        request.deliver(store_in_memory(picture, raster))

    def _gather_art(self, request: Request) -> Generator[bool | None, None, ArtImages]:
        """Return the images that a picture needs. Deliver a draft if they keep it waiting."""
        images = {}
        for art in _art_needed(request.picture, request.density):
            images[art] = art.cached_image()
            yield None
        wants_draft = request.allows_draft
        while missing := [art for art, image in images.items() if image is None]:
            for art in missing:
                if len(self._art_jobs) < _MAX_ART_JOBS:
                    self._start_art(art, art.name, art.size, art.store)
            nearest = {art: art.nearest_image() for art in missing} if wants_draft else {}
            if nearest and all(image is not None for image in nearest.values()):
                wants_draft, blurred = False, images | nearest
                draft = yield from rasterise_in_steps(request.picture, request.density, blurred)
                request.deliver(draft)
            else:
                yield _WAITING
            images |= {art: memory_cache.find(art) for art in missing}
        return images

    # The thread

    def _start_art(
        self, key: Hashable, name: LargeArt, size: QSize, receive: Callable[[QImage], None]
    ) -> None:
        if key not in self._art_jobs:
            image = self._thread.submit(_render_or_blank, name, size, disk_cache())
            self._art_jobs[key] = _ArtJob(image, receive)
            self._next_poll.start(_POLL_MS)

    def _drop_art_job(self, key: Hashable) -> None:
        if (job := self._art_jobs.pop(key, None)) is not None and not job.image.cancel():
            # It is being rendered, so `stop` must still wait for it.
            self._art_jobs[job.image] = job._replace(receive=lambda _image: None)

    def _collect_art(self) -> None:
        done = [key for key, job in self._art_jobs.items() if job.image.done()]
        for job in [self._art_jobs.pop(key) for key in done]:
            job.receive(job.image.result())
            self._next_slice.start(0)
        if self._art_jobs:
            self._next_poll.start(_POLL_MS)


def _advance(steps: _Steps) -> Generator[None, None, bool]:
    """Run the steps, and return True at their end or False if they have to wait."""
    for step in steps:
        if step is _WAITING:
            return False
        yield
    return True


def _render_or_blank(name: LargeArt, size: QSize, disk: DiskCache) -> QImage:
    """Art that cannot be rendered is logged and left blank, so that nothing waits for it."""
    try:
        return render_art(name, size, disk)
    except Exception:
        logging.getLogger(__name__).exception("cannot draw %s", name)
        return _blank_image(size)


# From a picture to a pixmap


def rasterise(picture: Picture, density: float) -> Raster:
    """Render a picture at once. That suits icons; anything larger goes to the `Renderer`."""
    steps = rasterise_in_steps(picture, density, {})
    try:
        while True:
            next(steps)
    except StopIteration as end:
        raster: Raster = end.value
        return raster


def rasterise_in_steps(
    picture: Picture, density: float, images: ArtImages
) -> Generator[None, None, Raster]:
    """Yield wherever the work may pause. Art that `images` lacks is rendered on the spot."""
    density = picture.density or density
    area = _area(picture, density)
    supersampling = _supersampling(area)
    image = _blank_image(area.size() * supersampling)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.scale(supersampling, supersampling)
        painter.translate(-area.x(), -area.y())
        painter.scale(density, density)
        yield from paint_in_steps(painter, picture.group, images)
    body = _resized(image, area.size())
    image = QImage(body)
    for shadow in _shadows(picture.shadow):
        cast = yield from _shadow_of(body, shadow, density)
        with QPainter(image) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
            painter.setOpacity(shadow.opacity)
            painter.drawImage(0, 0, cast)
    return Raster(QPixmap.fromImage(image), QPointF(area.topLeft()), density)


def _art_needed(picture: Picture, density: float) -> set[SizedArt]:
    """Return the art that rendering the picture will ask for."""
    density = picture.density or density
    return set(art_in(picture.group, density * _supersampling(_area(picture, density))))


def _blank_image(size: QSize) -> QImage:
    image = QImage(size, PIXEL_FORMAT)
    image.fill(Qt.GlobalColor.transparent)
    return image


def _area(picture: Picture, density: float) -> QRect:
    bounds = picture.bounds.adjusted(-2, -2, 2, 2)  # Italics lean out of their box.
    if shadow := picture.shadow:
        reach = 2 * shadow.blur + shadow.spread
        cast = bounds.translated(shadow.dx, shadow.dy).adjusted(-reach, -reach, reach, reach)
        bounds = bounds.united(cast)
    return QRect(
        math.floor(bounds.x() * density),
        math.floor(bounds.y() * density),
        math.ceil(bounds.width() * density) + 1,
        math.ceil(bounds.height() * density) + 1,
    )


def _supersampling(area: QRect) -> int:
    return 2 if area.width() * area.height() < _SUPERSAMPLED_PIXELS else 1


def _shadows(shadow: Shadow | None) -> Iterator[Shadow]:
    """Yield the shadow's rim, if it has one, and then the shadow that lies beneath it."""
    if shadow is not None:
        if shadow.rim is not None:
            yield shadow._replace(colour=shadow.rim, spread=shadow.spread / 2, blur=0)
        yield shadow


def _shadow_of(image: QImage, shadow: Shadow, density: float) -> Generator[None, None, QImage]:
    yield
    silhouette = _blank_image(image.size())
    angles = [math.tau * step / 8 for step in range(8 if shadow.spread else 1)]
    with QPainter(silhouette) as painter:
        for angle in angles:
            dx = shadow.dx + shadow.spread * math.cos(angle)
            dy = shadow.dy + shadow.spread * math.sin(angle)
            painter.drawImage(QPointF(dx * density, dy * density), image)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(silhouette.rect(), QColor(shadow.colour))
    # Shrinking and enlarging an image blurs it, and doing so twice makes the blur smooth.
    for radius in (shadow.blur * density, shadow.blur * density * 0.7):
        if radius > 1:
            small = (image.size() / radius).expandedTo(QSize(1, 1))
            for size in (small, image.size()):
                yield
                silhouette = _resized(silhouette, size)
    yield
    return silhouette


def _resized(image: QImage, size: QSize) -> QImage:
    return image.scaled(
        size, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    )


# Rasters in the caches


def find_in_memory(picture: Picture, density: float) -> Raster | None:
    raster: Raster | None = memory_cache.find((picture, picture.density or density))
    return raster


def store_in_memory(picture: Picture, raster: Raster) -> Raster:
    pixels = raster.pixmap.width() * raster.pixmap.height()
    memory_cache.store((picture, raster.density), raster, pixels)
    return raster


def _load_from_disk(picture: Picture, density: float) -> Raster | None:
    density = picture.density or density
    if (image := disk_cache().load(_disk_key(picture, density))) is None:
        return None
    return Raster(QPixmap.fromImage(image), QPointF(image.offset()), density)


def store_on_disk(picture: Picture, raster: Raster) -> None:
    disk, key = disk_cache(), _disk_key(picture, raster.density)
    if key not in disk:
        image = raster.pixmap.toImage()
        image.setOffset(raster.corner.toPoint())
        disk.store(key, image)


def _disk_key(picture: Picture, density: float) -> str:
    # A picture is nested tuples, which JSON writes out much faster than `repr` does.
    return f"picture-{_digest(json.dumps((_build_id(), density, picture.parts), default=str))}"


@cache
def _build_id() -> str:
    """Return a digest that changes with the art, the fonts, this package and Qt."""
    is_bundled = getattr(sys, "frozen", False)
    code = [Path(sys.executable)] if is_bundled else Path(__file__).parent.glob("*.py")
    statuses = (file.stat() for file in (*code, *ASSETS.rglob("*.svg"), *ASSETS.rglob("*.ttf")))
    return _digest(f"{qVersion()} {sorted((s.st_size, s.st_mtime_ns) for s in statuses)}")


def _digest(text: str) -> str:
    return hashlib.blake2s(text.encode(), digest_size=16).hexdigest()
