"""The icon, in the form that each system wants."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QImageReader

from bundle.project import CHECKOUT

SOURCE = CHECKOUT / "assets/icon.svg"
_LARGEST = 1024


def write_icon(path: Path, side: int = _LARGEST) -> Path:
    """The suffix chooses PNG, ICO or ICNS. The last two hold the smaller sizes as well."""
    reader = QImageReader(str(SOURCE))
    reader.setScaledSize(QSize(side, side))
    drawn = reader.read().convertToFormat(QImage.Format.Format_RGBA8888)
    Image.frombytes("RGBA", (side, side), bytes(drawn.constBits())).save(path)
    return path
