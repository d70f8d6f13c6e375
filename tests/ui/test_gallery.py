from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from tools.gallery.drawing import draw, shots
from tools.gallery.positions import positions


def test_every_position_is_in_the_gallery_and_no_name_is_used_twice():
    names = [name for name, _desktop, _screen in shots()]
    assert set(positions()) < set(names)
    assert len(set(names)) == len(names)


def test_the_gallery_draws_what_is_asked_for_with_its_copies(qapp, bots, tmp_path):
    files = list(draw(tmp_path / "out", QSize(1280, 720), bots, "utopia-hover", ["grey"]))
    assert [file.name for file in files] == ["utopia-hover.png", "utopia-hover.grey.png"]
    plain, grey = (QImage(str(file)) for file in files)
    assert plain.size() == grey.size() == QSize(1280, 720)
    assert (plain.allGray(), grey.allGray()) == (False, True)
