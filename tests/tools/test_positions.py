"""The kept positions are still reached by play, and are still what their names say."""

import pytest

from boardgames.games import GAMES
from tools.gallery.positions import positions
from tools.gallery.search import figures


@pytest.mark.parametrize("game", GAMES)
def test_every_player_count_has_the_same_kinds_and_each_is_as_crowded_as_when_it_was_found(game):
    own = [position for position in positions().values() if position.game == game]
    kinds = {position.kind for position in own}
    assert {"early", "hand", "end"} < kinds
    assert len(own) == len(kinds) * len(GAMES[game].player_counts)
    for position in own:
        assert figures(position.match().state)[position.kind] == position.figure, position.name
