"""The screens that show the parts which only the expansion's cards have."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint

from boardgames.core.match import Match
from boardgames.core.seats import Colour, Seat, with_computer_names
from boardgames.games import new_game
from boardgames.settlers import moves as m
from boardgames.settlers.cards import Card
from boardgames.settlers.goods import DECK_GOODS, HELD, Good, without
from boardgames.settlers.packs import standard_content
from boardgames.settlers.parts import Sift
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import BARE
from boardgames.ui.settlers import keys
from boardgames.ui.table.drag_and_drop import TOUCHABLE
from tools.rig.window_driver import WindowDriver


def screens() -> dict[str, Callable[[WindowDriver], object]]:
    return {
        "settlers-open-production": _worker_over_open_production,
        "settlers-priced-options": partial(_activate, lambda card: len(card.alternatives) > 1, ()),
        "settlers-deck-for-each": partial(_activate, _draws_one_by_one, DECK_GOODS),
    }


def _draws_one_by_one(card: Card) -> bool:
    sifts = (part for part in card.design.effect if isinstance(part, Sift))
    return any(sift.deck == "each" and sift.draw > len(DECK_GOODS) for sift in sifts)


def _position() -> SettlersState:
    """Return a first turn for four, at which one of each of the expansion's designs is built."""
    state = new_game("settlers", 4, 1, packs=["deep-roots"])
    assert isinstance(state, SettlersState)
    table, set_up = state.table, state.table.set_up
    while table.phase is not Phase.ACTIONS:
        state.apply(state.legal_moves()[0])
    standard = {design.id for design in standard_content().cards}
    undrawn = (set_up.cards[key] for pile in state.decks.values() for key in pile)
    for card in {c.design.id: c for c in undrawn if c.design.id not in standard}.values():
        if not card.is_common:
            seat = set_up.factions.index(card.deck)
        else:
            seat = table.clockwise(table.turn)[card.design.open]
        state.decks[card.deck] = without(state.decks[card.deck], card.key)
        table.empires[seat].add_location(card.key, BARE)
    for empire in table.empires:
        empire.supply.update(dict.fromkeys(HELD, 3))
        empire.built = tuple(empire.locations)[:2]
        empire.actions = len(empire.built)
    return state


def _begin(state: SettlersState, driver: WindowDriver) -> None:
    players = ["human" if seat == state.to_move else "normal" for seat in range(state.players)]
    driver.window.begin(Match(state, with_computer_names(tuple(map(Seat, Colour, players)))))
    driver.settle()


def _worker_over_open_production(driver: WindowDriver) -> None:
    _begin(state := _position(), driver)
    assert driver.view is not None
    sprites = driver.view.scene.sprites(*TOUCHABLE)
    card = next(move.card for move in state.legal_moves() if isinstance(move, m.SendWorker))
    driver.move(driver.pixel(sprites[keys.Held(Good.WORKER)].at))
    driver.press()
    driver.move(driver.pointer + QPoint(9, 9))
    driver.move(driver.pixel(sprites[keys.Card(card)].at))


def _activate(wanted: Callable[[Card], bool], decks: Sequence[Good], driver: WindowDriver) -> None:
    """Use the first action that is wanted, whoever has it, and draw a card from each deck."""
    state = _position()
    table, cards = state.table, state.table.set_up.cards
    built = (key for empire in table.empires for key in empire.locations)
    card = next(key for key in built if cards[key].activations and wanted(cards[key]))
    table.turn = table.holder_of_location(card)
    state.apply(m.Activate(card))
    while isinstance(payment := state.legal_moves()[0], m.PayWith):
        state.apply(payment)
    for deck in decks:
        state.apply(m.PickGood(deck))
    _begin(state, driver)
