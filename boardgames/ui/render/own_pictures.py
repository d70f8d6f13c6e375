"""Own pictures as images. A kept picture's id can be used wherever the name of art can."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage

from boardgames.core.errors import BadInput
from boardgames.core.pictures import OwnPicture
from boardgames.storage.pictures import find_picture

_sizes: dict[str, QSize] = {}
"""The sizes of the pictures that have been found. One that is missing may still be added."""


def own_picture_size(picture_id: str | None) -> QSize | None:
    """Return the size of a kept picture, or None if there is none with that id."""
    if picture_id not in _sizes and (picture := find_picture(picture_id)) is not None:
        _sizes[picture.id] = QSize(*picture.size)
    return _sizes.get(picture_id or "")


def image_of(picture: OwnPicture, longest: int) -> QImage:
    """Return the upright image, or raise `BadInput`. Any thread may call this."""
    decoded = picture.decoded(longest)
    width, height = decoded.size
    return QImage(decoded.tobytes(), width, height, 3 * width, QImage.Format.Format_RGB888).copy()


def picture_of(image: QImage) -> OwnPicture:
    from PIL import Image  # Importing Pillow would slow down every start.

    rgb = image.convertToFormat(QImage.Format.Format_RGB888)
    size, pixels = (rgb.width(), rgb.height()), bytes(rgb.constBits())
    return OwnPicture.of_image(
        Image.frombytes("RGB", size, pixels, "raw", "RGB", rgb.bytesPerLine())
    )


def render_own_picture(picture_id: str, size: QSize) -> QImage | None:
    """Return a kept picture in exactly that size, or None if it has gone or is damaged."""
    if (picture := find_picture(picture_id)) is None:
        return None
    try:
        image = image_of(picture, max(size.width(), size.height()))
    except BadInput:
        return None
    stretching = Qt.AspectRatioMode.IgnoreAspectRatio
    return image.scaled(size, stretching, Qt.TransformationMode.SmoothTransformation)
