"""Brings each screen up in the real window, and takes its picture."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage, QPainter, QPalette
from PySide6.QtWidgets import QApplication

from tools.gallery import screens
from tools.gallery.screens import Screen
from tools.gallery.vision import image_of, pixels_of, seen_with
from tools.rig.fake_worker import FakeBotWorker
from tools.rig.window_driver import WindowDriver, sandbox

SIZES = {
    "1280x720": (1280, 720, 1),
    "1920x1080": (1920, 1080, 1),
    "1280x720@2": (1280, 720, 2),
    "944x450@2": (944, 450, 2),
}
DESKTOPS = {"light": "#efefef", "dark": "#2a2e32"}
_QUICK_PNG = 80


def shots(only: str = "") -> Iterator[tuple[str, str, Screen]]:
    """Yield the name, desktop and screen of each picture whose name matches."""
    pages = screens.pages().items()
    every = [(f"{name}-{desk}", desk, screen) for desk in DESKTOPS for name, screen in pages]
    every += [(name, "light", screen) for name, screen in screens.tables().items()]
    return (shot for shot in every if re.search(only, shot[0]))


def draw_at(folder: Path, size: str, only: str, visions: Sequence[str], language: str) -> None:
    """Draw the pictures of one size. The process must not have started Qt yet."""
    width, height, ratio = SIZES[size]
    os.environ["QT_SCALE_FACTOR"] = str(ratio)
    with sandbox(bots := FakeBotWorker(), language):
        for file in draw(folder, QSize(width, height), bots, only, visions):
            print(file, flush=True)


def draw(
    folder: Path, size: QSize, bots: FakeBotWorker, only: str = "", visions: Sequence[str] = ()
) -> Iterator[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    usual = QApplication.palette()
    for name, desktop, screen in shots(only):
        QApplication.setPalette(QPalette(QColor(DESKTOPS[desktop])))
        driver = WindowDriver(bots, size)
        try:
            screen(driver)
            image = screenshot(driver)
        finally:
            driver.close()
            QApplication.setPalette(usual)
        copies = {f"{name}.{v}": image_of(seen_with(v, pixels_of(image))) for v in visions}
        for stem, copy in {name: image, **copies}.items():
            file = folder / f"{stem}.png"
            if not copy.save(str(file), quality=_QUICK_PNG):
                raise OSError(f"Cannot write {file}")
            yield file


def screenshot(driver: WindowDriver) -> QImage:
    """Grab the window once it is at rest and sharp, with any open menu painted over it."""
    window = driver.window
    driver.finish()
    image = window.grab().toImage()
    if (popup := QApplication.activePopupWidget()) is not None:
        with QPainter(image) as painter:
            painter.drawPixmap(window.mapFromGlobal(popup.pos()), popup.grab())
    return image
