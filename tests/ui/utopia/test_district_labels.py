"""The geometry, which knows no fonts, leaves room for each label as it is printed."""

from boardgames.ui.utopia.art import label_width
from boardgames.utopia.district_names import names_for
from boardgames.utopia.geometry.pieces import label_box
from boardgames.utopia.map import District
from boardgames.utopia.material import Island


def test_no_label_is_wider_than_the_room_that_is_left_for_it(qapp):
    stock = [text for island in Island for name in names_for(island) for text in name]
    for name in (*stock, "A", "WWW", "Mummelmoor", "Новгород", "長崎", "x" * 40):
        district = District(id="a", name=name, island=Island.FIRE, value=2)
        assert label_width(name) <= label_box(district)[2], name
