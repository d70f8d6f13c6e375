"""Where the lesson's arrow goes, and where its card lies so as to hide none of that."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QMarginsF, QRectF

from boardgames.core.game import Move, State
from boardgames.ui.render.geometry import Point
from boardgames.ui.render.picture import Picture
from boardgames.ui.table.advice.arrows import NOW, TICK, Mark
from boardgames.ui.table.advice.showing import Sight, clearest
from boardgames.ui.table.camera import Camera
from boardgames.ui.table.choice import Amend, Choice, Play
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.prompt_bar import button_pointer
from boardgames.ui.table.sprite import TABLE, Key, Pointer, Sprite

_STUB = QMarginsF(110, 0, 110, 0)
_NEEDED = 30  # a sight that is worth so much belongs to the arrow
_SPARE = QMarginsF(19, 19, 19, 19)  # nearly all the room that a hint's note leaves round an arrow


def pointer_for(
    move: Move, state: State, presenter: Presenter[Any], choice: Choice, shown: dict[Key, Sprite]
) -> Pointer | None:
    """A hint's arrow, unless a question has put up a button or a tile for this very move."""
    for button in choice.buttons:
        outcome = button.outcome
        if outcome == Play((move,)) or (isinstance(outcome, Amend) and outcome.move == move):
            return button_pointer(button.label, shown)
    if move in shown:
        return Pointer(shown[move].bounds)
    pointer = presenter.pointer(state.view(state.to_move), move, shown)
    ways = [gesture for gesture in choice.gestures if gesture.outcome == Play((move,))]
    if pointer and pointer.origin is None and ways and all(way.target for way in ways):
        return Pointer(pointer.target, shown[ways[0].source].bounds)  # a newcomer must find it
    return pointer


def mark_for(pointer: Pointer, card: QRectF) -> Mark:
    """A ring has a short arrow at it, or a tick where that would start under the card."""
    is_cramped = pointer.origin is None and pointer.target.intersects(card + _STUB)
    return Mark(pointer, TICK if is_cramped else "", NOW)


def place_for(
    face: Picture,
    scales: Sequence[float],
    favourites: Sequence[Point],
    sights: Sequence[Sight],
    camera: Camera,
    floor: float,
) -> tuple[float, Point]:
    """The first scale and corner at which it covers nothing of the arrow, or else the clearest."""
    beside = TABLE.width() * (camera.headroom - 1) / 2  # a table that has shrunk leaves room there
    room = QRectF(-beside, 0, TABLE.width() + 2 * beside, floor)
    if camera.panel:
        room.setLeft(camera.beside_panel.left())
    seen = [(camera.as_fixed(area), worth) for area, worth in sights]
    areas = [area - _SPARE for area, worth in seen if worth >= _NEEDED]

    def is_clear(card: QRectF) -> bool:
        return room.contains(card) and not any(map(card.intersects, areas))

    for scale in scales:
        card = face.scaled(scale).bounds
        clear = (corner for corner in favourites if is_clear(card.translated(*corner)))
        corner = next(clear, None) or clearest(card, room, seen)
        if is_clear(card.translated(*corner)):
            break
    return scale, corner
