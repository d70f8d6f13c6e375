"""Whether the player steers by the keys. Then each page shows its focus as soon as it opens."""

from PySide6.QtWidgets import QWidget

_PROPERTY = "steeredByKeys"  # Qt's own `WA_KeyboardFocusChange` does not outlast a change of page


def uses_keys(widget: QWidget) -> bool:
    return bool(widget.window().property(_PROPERTY))


def note_key_use(widget: QWidget, *, uses: bool = True) -> None:
    widget.window().setProperty(_PROPERTY, uses)
