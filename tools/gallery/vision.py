"""A picture as it looks in grey scale, or to someone who is red-green blind."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage

Pixels = NDArray[np.float32]
"""Rows of red, green and blue in linear light, from 0 to 1."""

LUMINANCE = 0.2126, 0.7152, 0.0722
# Machado, Oliveira and Fernandes (2009), at full severity.
VISIONS = {
    "grey": (LUMINANCE,) * 3,
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
}
_CODES = np.arange(256, dtype=np.float32) / 255
_LINEAR = np.where(_CODES <= 0.04045, _CODES / 12.92, ((_CODES + 0.055) / 1.055) ** 2.4)


def pixels_of(image: QImage) -> Pixels:
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    codes = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
    return _LINEAR[codes[..., :3]].astype(np.float32)


def seen_with(vision: str, pixels: Pixels) -> Pixels:
    seen: Pixels = np.clip(pixels @ np.array(VISIONS[vision], np.float32).T, 0, 1)
    return seen


def image_of(pixels: Pixels) -> QImage:
    encoded = np.where(pixels <= 0.0031308, pixels * 12.92, 1.055 * pixels ** (1 / 2.4) - 0.055)
    height, width = pixels.shape[:2]
    data = np.rint(encoded * 255).astype(np.uint8).tobytes()
    return QImage(data, width, height, 3 * width, QImage.Format.Format_RGB888).copy()
