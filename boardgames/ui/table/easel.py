"""Draws pictures in slices of time between frames, so that no frame waits for them."""

import time
from collections import deque
from collections.abc import Callable, Generator, Hashable, Iterator
from dataclasses import dataclass
from itertools import chain

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer

from boardgames.ui.render import attic
from boardgames.ui.render.picture import Picture
from boardgames.ui.render.plates import Plate, plates
from boardgames.ui.render.raster import Raster, RasterCache, drawing, plates_for

# In seconds.
_SLICE = 0.003
_OPENING_SLICE = 0.12  # each pause costs a repaint of the whole window
_AHEAD_PAUSE_MS = 20  # just after a move, the autosave and the bot's courier need the GIL
_WINDOWS_IN_STOCK = 2
_MOST_GUESSES, _MOST_AHEAD = 4, 300
_BEFORE_PAINTING = QEvent.Type(QEvent.registerEventType())


@dataclass(slots=True)
class Order:
    picture: Picture
    density: float
    deliver: Callable[[Raster], None] = lambda _raster: None
    urgency: float = 0
    sketch_first: bool = False
    """While its art is being drawn, a blurred picture is better than none."""
    plates: set[Plate] | None = None
    strokes: Iterator[Raster | None] | None = None
    """The drawing under way."""
    is_sketch: bool = False


class Easel(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._rasters = RasterCache()
        self._orders: dict[Hashable, Order] = {}
        self._guesses: deque[Iterator[Order | None]] = deque(maxlen=_MOST_GUESSES)
        self._ahead: deque[Order] = deque(maxlen=_MOST_AHEAD)
        self._ordered_at: float | None = None
        self._is_opening = True
        """Until the table is first drawn whole, its pictures may be in the attic."""
        self._next_slice = QTimer(self, singleShot=True)
        self._next_slice.timeout.connect(self._work)
        plates().arrived.connect(self._go_on)

    @property
    def is_done(self) -> bool:
        """With all that is to be seen now."""
        return not self._orders

    def order(self, customer: Hashable, order: Order) -> None:
        """It replaces the customer's last order, and is delivered at once if it is in stock."""
        if (raster := self._rasters.find(order.picture, order.density)) is not None:
            self.cancel(customer)
            order.deliver(raster)
            return
        self._orders[customer] = order
        if self._ordered_at is None:
            self._ordered_at = time.perf_counter()
            first = Qt.EventPriority.HighEventPriority.value
            QCoreApplication.postEvent(self, QEvent(_BEFORE_PAINTING), first)

    def cancel(self, customer: Hashable) -> None:
        self._orders.pop(customer, None)

    def draw_ahead(self, orders: Iterator[Order | None]) -> None:
        """Stock up on what may be wanted soon.

        Even `orders` is read only when there is time, so it yields None rather than work for long.
        """
        self._guesses.append(orders)
        if not self._next_slice.isActive():
            self._next_slice.start(_AHEAD_PAUSE_MS)

    def forget_guesses(self) -> None:
        self._guesses.clear()
        self._ahead.clear()

    def finish(self) -> None:
        for customer in list(self._orders):
            order = self._orders.pop(customer)
            order.deliver(self._rasters.get(order.picture, order.density))
        self._is_opening = False

    def owes(self, customer: Hashable) -> bool:
        return customer in self._orders

    def clear(self) -> None:
        self._rasters = RasterCache()
        self._orders.clear()
        self.forget_guesses()

    def fit(self, window_pixels: float) -> None:
        self._rasters.make_room(round(_WINDOWS_IN_STOCK * window_pixels))

    def customEvent(self, event: QEvent) -> None:
        """The first slice shares its frame with whatever placed the orders."""
        began, self._ordered_at = self._ordered_at, None
        self._work(began, ahead=False)

    def _go_on(self) -> None:
        if self._orders or self._guesses or self._ahead:
            self._next_slice.start(0)

    def _work(self, began: float | None = None, *, ahead: bool = True) -> None:
        began = began or time.perf_counter()
        for _step in chain(self._fill_orders(), self._stock_up() if ahead else ()):
            if time.perf_counter() - began > (_OPENING_SLICE if self._is_opening else _SLICE):
                self._go_on()
                return

    def _fill_orders(self) -> Iterator[None]:
        """Those that need not wait for art, the most urgent first."""
        for customer, order in sorted(self._orders.items(), key=lambda entry: -entry[1].urgency):
            was_waiting = order.plates is not None
            if (yield from self._fill(order)):
                del self._orders[customer]
                yield
            elif not was_waiting:  # or a long queue would use up every slice
                yield
        self._is_opening &= bool(self._orders)

    def _stock_up(self) -> Iterator[None]:
        while self._guesses:
            for guess in self._guesses[0]:
                if guess and self._rasters.find(guess.picture, guess.density) is None:
                    self._ahead.append(guess)
                yield
            self._guesses.popleft()
        while self._ahead and not self._orders and (yield from self._fill(self._ahead[0])):
            self._ahead.popleft()

    def _fill(self, order: Order) -> Generator[None, None, bool]:
        """Returns False if it has to wait for art. It may be left at any yield."""
        while (raster := self._in_stock(order)) is None:
            if order.plates is None:
                order.plates = plates_for(order.picture, order.density)
            # Also on resuming: other pictures may have pushed its plates out meanwhile.
            is_sharp = plates().gather(order.plates)
            if order.strokes is None or not (is_sharp or order.is_sketch):
                may_sketch = order.sketch_first and all(map(plates().likeness, order.plates))
                if not (is_sharp or may_sketch):
                    return False
                order.strokes = drawing(order.picture, order.density)
                order.is_sketch, order.sketch_first = not is_sharp, False
            while (raster := next(order.strokes)) is None:
                yield
            order.strokes = None
            if order.is_sketch:
                order.deliver(raster)
            else:
                self._rasters.keep(order.picture, raster)
        order.deliver(raster)
        return True

    def _in_stock(self, order: Order) -> Raster | None:
        raster = self._rasters.find(order.picture, order.density)
        is_untried = raster is None and order.plates is None and self._is_opening
        if is_untried and (raster := attic.fetch(order.picture, order.density)) is not None:
            self._rasters.keep(order.picture, raster)
        return raster
