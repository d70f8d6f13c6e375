"""Art in the few sizes from which pictures are printed. A thread draws those that are new."""

import math
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QObject, QSize, Signal
from PySide6.QtGui import QImage

from boardgames.storage.folders import cache_folder
from boardgames.ui.render import art
from boardgames.ui.render.recent import Recent
from boardgames.ui.render.workshop import Workshop

_KEPT_PIXELS = 2_500_000
_MOST_IN_A_PICTURE = 40
_STEPS_PER_DOUBLING = 2
_MOST_STRETCH = 1.1
_OTHER_SIZES = (1, 2, -1, 3, -2, 4, -3, -4)
_MOST_ORDERED = 4  # the rest is asked for again, so what matters most now need not queue


class Plate(NamedTuple):
    name: str
    step: int

    @classmethod
    def of(cls, name: str, scale: float) -> "Plate":
        """The smallest that is sharp at `scale` pixels to a unit of the art."""
        return cls(name, math.ceil(math.log2(scale / _MOST_STRETCH) * _STEPS_PER_DOUBLING))

    @property
    def size(self) -> QSize:
        exact = art.view_box(self.name).size() * 2 ** (self.step / _STEPS_PER_DOUBLING)
        return exact.toSize().expandedTo(QSize(1, 1))


class Plates(QObject):
    arrived = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._images: Recent[Plate, QImage] = Recent(_KEPT_PIXELS, _MOST_IN_A_PICTURE)
        self._not_on_disk: set[Plate] = set()
        self._workshop = Workshop(self)
        self._workshop.drawn.connect(self._receive)

    def gather(self, wanted: Iterable[Plate]) -> bool:
        """Whether all are at hand. If not, `arrived` will follow, and then ask again."""
        missing = [plate for plate in wanted if self._at_hand(plate) is None]
        for plate in missing:
            if len(self._workshop.jobs) < _MOST_ORDERED:
                self._workshop.order(plate, art.draw, plate.name, plate.size)
        return not missing

    def make(self, wanted: Iterable[Plate]) -> None:
        """Wait for them."""
        for plate in wanted:
            if self._images.find(plate) is None:
                self._draw_now(plate)

    def likeness(self, plate: Plate) -> QImage | None:
        """The plate, or else the same art in another size, if that is at hand."""
        for by in (0, *_OTHER_SIZES):
            if (image := self._images.find(Plate(plate.name, plate.step + by))) is not None:
                return image
        return None

    def image(self, plate: Plate) -> QImage:
        """A likeness will do. With none, this waits."""
        image = self.likeness(plate)
        return self._draw_now(plate) if image is None else image

    def _draw_now(self, plate: Plate) -> QImage:
        return self._keep(plate, art.draw(plate.name, plate.size, cache_folder()))

    def _at_hand(self, plate: Plate) -> QImage | None:
        image = self._images.find(plate)
        if image is None and plate not in self._not_on_disk:
            if (image := art.drawn_before(plate.name, plate.size, cache_folder())) is None:
                self._not_on_disk.add(plate)
            else:
                self._keep(plate, image)
        return image

    def _keep(self, plate: Plate, image: QImage) -> QImage:
        self._not_on_disk.discard(plate)
        return self._images.keep(plate, image, image.width() * image.height())

    def _receive(self, plate: Plate, image: QImage) -> None:
        self._keep(plate, image)
        self.arrived.emit()


@cache
def plates() -> Plates:
    shared = Plates()
    shared.setParent(QCoreApplication.instance())
    return shared
