"""The ways to step along the timeline, each with its key and its button."""

from typing import NamedTuple

from PySide6.QtCore import Qt

from boardgames.core.i18n import _
from boardgames.ui.timeline.course import Stride


class Step(NamedTuple):
    stride: Stride
    is_forward: bool
    key: Qt.Key
    name: str

    @property
    def icon(self) -> str:
        return f"{self.stride.name.lower()}-{'on' if self.is_forward else 'back'}"


def steps() -> list[Step]:
    """From left to right."""
    return [
        Step(Stride.GAME, False, Qt.Key.Key_Home, _("To the start (Home)")),
        Step(Stride.ROUND, False, Qt.Key.Key_PageUp, _("A round back (Page Up)")),
        Step(Stride.TURN, False, Qt.Key.Key_Up, _("A turn back (Up)")),
        Step(Stride.MOVE, False, Qt.Key.Key_Left, _("A move back (Left)")),
        Step(Stride.MOVE, True, Qt.Key.Key_Right, _("A move forward (Right)")),
        Step(Stride.TURN, True, Qt.Key.Key_Down, _("A turn forward (Down)")),
        Step(Stride.ROUND, True, Qt.Key.Key_PageDown, _("A round forward (Page Down)")),
        Step(Stride.GAME, True, Qt.Key.Key_End, _("To the end (End)")),
    ]
