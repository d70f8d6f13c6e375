"""Files that are dropped on the window."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget


class FileDrops(QObject):
    dropped = Signal(object, QPoint)
    """The files, and the point of the window at which they were dropped."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):  # The events of a drag are of this class too.
            return False
        urls = event.mimeData().urls()
        if files := [Path(url.toLocalFile()) for url in urls if url.isLocalFile()]:
            event.setDropAction(Qt.DropAction.CopyAction)  # After a move, the file would be gone.
            event.accept()
            if event.type() == QEvent.Type.Drop:
                self.dropped.emit(files, event.position().toPoint())
        return True
