"""Cropping a photo, with the mouse and with the keys."""

import pytest
from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtWidgets import QPushButton, QWidget

from boardgames.core.errors import BadInput
from boardgames.storage.pictures import find_picture
from boardgames.ui.render.art import art_pixmap
from boardgames.ui.render.own_pictures import own_picture_size
from boardgames.ui.widgets.cropping import CropSheet, image_to_crop
from tests.pictures import BLUE, RED, is_near, photo


@pytest.fixture
def sheet(qtbot, tmp_path):
    (tmp_path / "scan.png").write_bytes(photo((1200, 800), "PNG"))
    qtbot.addWidget(page := QWidget())
    page.resize(900, 600)
    QPushButton("Underneath", page)
    page.show()
    yield CropSheet(image_to_crop(tmp_path / "scan.png"), QSize(240, 200), page)
    page.close()


def drag(qtbot, area, start, end):
    start, end = (area.to_widget().map(QPointF(*point)).toPoint() for point in (start, end))
    qtbot.mousePress(area, Qt.MouseButton.LeftButton, pos=start)
    qtbot.mouseMove(area, end)
    qtbot.mouseRelease(area, Qt.MouseButton.LeftButton, pos=end)


def used(qtbot, sheet):
    with qtbot.waitSignal(sheet.cropped) as signal:
        qtbot.keyClick(sheet.area, Qt.Key.Key_Return)
    return signal.args[0]


def test_a_corner_shrinks_the_frame_and_a_drag_moves_it(qtbot, sheet):
    drag(qtbot, sheet.area, (1080, 800), (480, 300))
    assert sheet.area.frame.width() == pytest.approx(360, abs=5)
    drag(qtbot, sheet.area, (300, 150), (900, 400))
    picture = find_picture(used(qtbot, sheet))
    assert picture.size == (240, 200)
    assert all(is_near(picture.decoded(240).getpixel(at), BLUE) for at in ((2, 2), (237, 197)))


def test_the_keys_crop_a_turned_picture_which_is_then_drawn_like_art(qtbot, sheet):
    sheet.area.turn()
    for key in [Qt.Key.Key_Minus] * 20 + [Qt.Key.Key_Up] * 80:
        qtbot.keyClick(sheet.area, key)
    picture_id = used(qtbot, sheet)
    assert own_picture_size(picture_id) == QSize(240, 200)
    assert is_near(art_pixmap(picture_id, 20).toImage().pixelColor(10, 18).getRgb(), RED)


def test_the_page_is_out_of_reach_until_escape_gives_the_picture_up(qtbot, sheet, home):
    underneath = sheet.parent().children()[0]
    assert not underneath.isEnabled()
    with qtbot.assertNotEmitted(sheet.cropped):
        qtbot.keyClick(sheet.area, Qt.Key.Key_Escape)
    assert underneath.isEnabled()
    assert not (home / "pictures").exists()


def test_a_file_that_is_no_picture_is_named(qapp, tmp_path):
    (tmp_path / "IMG_1.HEIC").write_bytes(b"something else")
    with pytest.raises(BadInput, match=r"IMG_1\.HEIC: .* JPEG or PNG\."):
        image_to_crop(tmp_path / "IMG_1.HEIC")
