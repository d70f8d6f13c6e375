import json

import pytest

from boardgames import Match, load, new_game, save
from boardgames.core.seats import seat_players


@pytest.mark.parametrize(("level", "version"), [("hard", 2), ("master", 3)])
def test_only_a_level_that_format_2_lacks_raises_the_format(tmp_path, level, version):
    path = tmp_path / "game.boardgame"
    save(Match(new_game("utopia", 2, seed=1), seat_players(["human", level])), path)
    assert json.loads(path.read_bytes())["format"] == version
    assert load(path).seats[1].player == level
