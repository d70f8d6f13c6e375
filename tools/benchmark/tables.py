"""The fullest table of each game, with a person to move in seat 0."""

from collections.abc import Callable, Mapping

from boardgames.core.game import Json
from boardgames.core.rng import Rng
from boardgames.core.state import State
from boardgames.games import find_game, new_game
from boardgames.settlers.cards import COMMON, Card
from boardgames.settlers.goods import HELD
from boardgames.settlers.state import SettlersState
from boardgames.utopia import moves as m
from boardgames.utopia.state import UtopiaState

_LOCATIONS, _HAND, _DEALS, _GOODS = 30, 15, 4, 9
_GAMES_SEARCHED = 10


def fullest_utopia() -> State:
    """Five players who bring in all the princes that they can, and build only now and then."""
    moments: list[tuple[int, State]] = []
    for seed in range(_GAMES_SEARCHED):
        state, rng = new_game("utopia", 5, seed), Rng.seeded(seed)
        assert isinstance(state, UtopiaState)
        while not state.is_over and state.round < 15:
            table, legal = state.table, state.legal_moves()
            if state.to_move == 0 and table.phase == 2 and not state.mid_action:
                figures = sum(len(set(at)) for own in table.princes for at in own.values())
                moments.append((figures + len(table.monuments) + len(legal) // 20, state.copy()))
            wanted = m.Welcome | m.AddAtMonument | m.AddAnywhere | m.BuildMonument
            state.apply(rng.choice([x for x in legal if isinstance(x, wanted)] or legal))
    return max(moments, key=lambda moment: moment[0])[1]


def fullest_settlers() -> State:
    """Four empires of 30 locations in round 4, and 15 cards in the person's hand."""
    game, state = find_game("settlers"), new_game("settlers", 4, seed=1)
    assert isinstance(state, SettlersState)
    while game.dump_position(state)["phase"] != "actions":
        state.apply(state.legal_moves()[0])
    content, position = game.dump_content(state), game.dump_position(state)
    position |= {"round": 4, "turn": 0}
    for seat, player in enumerate(position["players"]):
        _fill(player, position["decks"], state.table.set_up.cards, hand=6 if seat else _HAND)
    return game.restore(content, position, state.seed, state.rules)


def _fill(player: Json, decks: Json, cards: Mapping[str, Card], hand: int) -> None:
    def take(deck: str, count: int) -> list[str]:
        return [decks[deck].pop() for _card in range(count)]

    faction = player["faction"]
    built = take(faction, _LOCATIONS // 2) + take(COMMON, _LOCATIONS // 2)
    player["locations"] = [{"card": card} for card in built]
    dealt = take(faction, _DEALS)
    player["deals"] = [{"card": card, "good": cards[card].deal} for card in dealt]
    player["hand"] += take(faction, max(0, hand - len(player["hand"]) - 2))
    player["hand"] += take(COMMON, max(0, hand - len(player["hand"])))
    player["supply"] = dict.fromkeys(HELD, _GOODS)


FULLEST: dict[str, Callable[[], State]] = {"utopia": fullest_utopia, "settlers": fullest_settlers}
