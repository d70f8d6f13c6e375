"""The computer and its hints on maps at the limits of what the rules allow."""

import pytest

from boardgames import Match, new_game
from boardgames.bots.bot import Bot
from boardgames.core.rng import Rng
from boardgames.games import GAMES
from boardgames.utopia.map import MOST_DISTRICTS, Map
from boardgames.utopia.material import Island

UTOPIA = GAMES["utopia"]


def chain(length):
    """Return a map that is one long road, with ids and names that could be mistaken for others."""
    islands = [list(Island)[4 * n // length] for n in range(length)]
    ids = [*Island, *(f"d{n}" for n in range(4, length))]
    districts = [
        {"id": ids[n], "name": f"{{{n}}} %s", "island": islands[n], "value": 9, "place": (n, n)}
        for n in range(length)
    ]
    links = {True: [], False: []}
    for n in range(length - 1):
        links[islands[n] is islands[n + 1]].append(ids[n : n + 2])
    return Map(
        id="chain",
        districts=districts,
        streets=links[True],
        bridges=links[False],
        sea_neighbours=(),
    )


@pytest.mark.parametrize(("length", "players"), [(4, 2), (4, 5), (MOST_DISTRICTS, 3)])
def test_the_computer_finishes_a_game_and_every_move_can_be_explained(length, players):
    match = Match(new_game("utopia", players, 1, map=chain(length), end_score=30))
    bot, rng = Bot("normal"), Rng.seeded(1)
    while not match.state.is_over:
        match.play(bot.choose(view := match.state.view(match.state.to_move), rng))
        assert sum(UTOPIA.winning_chances(view)) == pytest.approx(1)
        assert UTOPIA.advise(match.history[-1:], match.names).instructions
    assert match.state.table.monuments
    assert match.state.round < 15
