import gc
import weakref

from boardgames import Match, new_game
from boardgames.core.garbage import forget_the_game
from boardgames.ui.render.picture import Text, picture


def test_leaving_a_table_lets_go_of_its_pictures(window, monkeypatch):
    monkeypatch.setattr("boardgames.ui.app.seating.forget_the_game", forget_the_game)
    window.begin(Match(new_game("utopia", seed=1)))
    cached = weakref.ref(picture(Text("Only here", 0, 0, 20)).scaled(2))
    gc.collect()
    assert cached() is not None
    window.show_shelf()
    assert cached() is None
