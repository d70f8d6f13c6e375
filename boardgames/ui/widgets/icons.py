"""Icons for lists. The shelf has none, and does not wait for `QIcon` to load."""

from PySide6.QtGui import QIcon, QPixmap


def plain_icon(pixmap: QPixmap) -> QIcon:
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt would tint it
    return icon
