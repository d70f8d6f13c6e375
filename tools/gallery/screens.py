"""Every screen, as the steps that bring it up in a window that shows the shelf."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint

from boardgames.core.game import DECK_SUFFIX
from boardgames.core.match import Match
from boardgames.core.rng import Rng
from boardgames.core.scenario import Kind
from boardgames.core.seats import with_computer_names
from boardgames.games import GAMES
from boardgames.settlers import decks
from boardgames.settlers.events import Built
from boardgames.settlers.expansions import DEEP_ROOTS, EXPANSIONS
from boardgames.settlers.packs import standard_pool
from boardgames.settlers.parts import DealWithLocation
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Task
from boardgames.settlers.table import Location
from boardgames.storage.files import make_folder
from boardgames.storage.folders import SUFFIX, decks_folder, games_folder, progress_file
from boardgames.ui.app.new_game import NewGameForm
from boardgames.ui.app.seats_page import SeatsPage
from boardgames.ui.pages.review import ReviewPage
from boardgames.ui.pages.rules import RulesPage
from boardgames.ui.pages.timeline import TimelinePage
from boardgames.ui.settlers.keys import Board, Spot
from boardgames.ui.settlers.options import SettlersOptions
from boardgames.ui.table.choice import Call, Command, Play
from boardgames.ui.table.drag_and_drop import TOUCHABLE
from boardgames.ui.table.sprite import Key
from boardgames.ui.table.view import TableView
from boardgames.ui.utopia.house_rules_page import HouseRulesPage
from boardgames.ui.utopia.keys import Plaque, Site
from boardgames.ui.utopia.map_display import MapChoice, MapLoader
from boardgames.ui.utopia.options import UtopiaOptions
from boardgames.utopia.events import MonumentBuilt
from boardgames.utopia.map import RANDOM
from boardgames.utopia.material import Island
from tools.gallery import campaign, conditions, map_editor, puzzles, rare_parts, scenarios
from tools.gallery.booklet import booklet, write_progress
from tools.gallery.card_editor import EDITOR_SCREENS, MORE_EDITOR_SCREENS
from tools.gallery.maps import map_positions, position_named
from tools.gallery.positions import positions
from tools.gallery.results import write_results
from tools.rig.hit_points import pixel_on, point_in
from tools.rig.window_driver import WindowDriver

Screen = Callable[[WindowDriver], object]

_FULLEST = {"utopia": "utopia-5-board", "settlers": "settlers-4-empires"}
_CROWD = {"utopia": "utopia-5-district", "settlers": "settlers-4-hand"}
_TIMELINES = {"utopia": "utopia-5-end", "settlers": "settlers-4-end"}
_ON_THE_SHELF = "utopia-3-hand", "settlers-1-end", "utopia-5-end", "settlers-4-empires"
_NAMES = "Ada", "Bartholomew", "Cleo", "Dmitri", "Eleonora"
_BUILDINGS = Built, MonumentBuilt
_REVIEW_JOBS = 14
_TOOLTIP_WAIT_MS, _LOADER_WAIT_MS = 1000, 50


def pages() -> dict[str, Screen]:
    """Return the screens that are made of widgets, and so could take on the desktop's colours."""
    return {
        "shelf-empty": partial(_shelf, ()),
        "shelf-full": partial(_shelf, _ON_THE_SHELF),
        "booklet-challenges": partial(booklet, "settlers", Kind.CHALLENGE),
        "booklet-puzzles": partial(booklet, "utopia", Kind.PUZZLE),
        **{f"form-{game}": partial(_form, game) for game in GAMES},
        "form-solo": _solo_form,
        "factions": _faction_picker,
        "factions-expansion": partial(_faction_picker, expanded=True),
        "form-new-islands": partial(_new_islands, in_picker=False),
        "map-editor-start": map_editor.start_page,
        "map-editor-districts": map_editor.districts,
        "map-editor-links": map_editor.links,
        "map-editor-photo": map_editor.tracing,
        "map-picker": partial(_new_islands, in_picker=True),
        "house-rules": _house_rules,
        "shelf-title": _title_on_the_shelf,
        "menu": partial(_after_keys, "utopia-3-early", "F10"),
        "settings": partial(_after_keys, "utopia-3-early", "Ctrl+,"),
        "seats": _seats,
        "resign": _resign,
        "log": partial(_after_keys, "settlers-3-empires", "Ctrl+L"),
        "log-utopia": partial(_after_keys, "utopia-3-hand", "Ctrl+L"),
        "log-pointed": partial(_point_in_log, "settlers-3-empires"),
        "log-pointed-utopia": partial(_point_in_log, "utopia-5-board"),
        "moves": partial(_after_keys, "utopia-4-hand", "F2"),
        "position": partial(_after_keys, "settlers-3-empires", "F3"),
        "keys": partial(_after_keys, "utopia-3-early", "Ctrl+K"),
        "decks": _deck_builder,
        "cards": lambda driver: driver.window.workshops.show("cards"),
        **EDITOR_SCREENS,
        "statistics-empty": partial(_statistics, 0),
        "statistics": partial(_statistics, 30),
        "rules": lambda driver: driver.window.show_rules(),
        "rules-present": partial(_after_keys, "utopia-3-early", "F1"),
        "rules-search": _search_the_rules,
        "notice": _notice,
        **{f"timeline-{game}": partial(_timeline, name) for game, name in _TIMELINES.items()},
        "timeline-shared-screen": partial(_timeline, "utopia-3-hand", hot_seat=True),
    }


def tables() -> dict[str, Screen]:
    """Return the screens that show a table."""
    moments = {f"{game}-{name}": show for game in GAMES for name, show in _moments(game)}
    moments["utopia-lit-player"] = partial(_rest_on, "utopia-5-board", Plaque(1))
    moments["utopia-lit-island"] = partial(_rest_on, "utopia-4-hand", Site(Island.FIRE))
    moments |= {
        **MORE_EDITOR_SCREENS,
        "map-editor-empty": map_editor.empty,
        "map-editor-crop": map_editor.cropping,
        "map-lifted": partial(_lifted, "map-random-01"),
        "map-hint": partial(_hint, "map-random-02"),
        "map-timeline": partial(_timeline, "map-random-03"),
        "settlers-deck": partial(_click, "settlers-4-early", Spot.FACTION_DECK),
        "settlers-discards": partial(_click, "settlers-4-empires", Spot.DISCARDS),
        "settlers-production": partial(_click, "settlers-4-empires", Board(2)),
        "settlers-points": partial(_click, "settlers-4-end", ("column", 0)),
        "settlers-deal-choice": _deal_choice,
    }
    moments |= (
        rare_parts.screens()
        | conditions.screens()
        | campaign.screens()
        | dict(scenarios.screens())
        | dict(puzzles.screens())
    )
    return moments | {name: partial(_open_game, name) for name in (*positions(), *map_positions())}


def _moments(game: str) -> Iterator[tuple[str, Screen]]:
    yield "how-to-play", partial(_after_keys, f"{game}-3-early", "Shift+F1")
    yield "curtain", partial(_curtain, f"{game}-3-hand", opened=False)
    yield "recap", partial(_curtain, f"{game}-3-hand", opened=True)
    yield "confirm", partial(_confirm, f"{game}-3-early")
    yield "resigned", partial(_resigned, _FULLEST[game])
    yield "lifted", partial(_lifted, f"{game}-4-early")
    yield "lifted-late", partial(_lifted, _FULLEST[game])
    yield "hover", partial(_hover, f"{game}-3-early", fan=False)
    yield "fan", partial(_hover, _CROWD[game], fan=True)
    yield "focus", partial(_after_keys, f"{game}-4-hand", "Tab")
    yield "nudge", partial(_hint, f"{game}-3-early", presses=1)
    yield "hint", partial(_hint, f"{game}-3-early")
    yield "hint-followed", partial(_hint, f"{game}-3-early", steps=1)
    yield "play-again", partial(_play_again, f"{game}-2-end")
    yield "lesson", lambda driver: driver.window.begin_lesson(game)
    yield "review", partial(_review, f"{game}-2-end", decision=False)
    yield "review-decision", partial(_review, f"{game}-2-end", decision=True)


def _shelf(names: tuple[str, ...], driver: WindowDriver) -> None:
    """Each game is really opened and left, which is when its thumbnail is taken."""
    for file in games_folder().glob(f"*{SUFFIX}"):
        file.unlink()
    progress_file().unlink(missing_ok=True)
    if names:
        write_progress()
    for name in names:
        driver.window.begin(_named(positions()[name].match()))
        driver.finish()
    driver.window.show_shelf()
    assert driver.window.shelf is not None
    driver.window.shelf.saved.read_more(len(names))
    driver.window.shelf.show_progress()


def _form(game: str, driver: WindowDriver) -> None:
    _open_game(_FULLEST[game], driver)  # The form starts from these seats.
    driver.window.show_form(game)


def _solo_form(driver: WindowDriver) -> None:
    driver.window.show_form("settlers")
    form = driver.window.page
    assert isinstance(form, NewGameForm)
    form.counts.button(1).click()


def _faction_picker(driver: WindowDriver, *, expanded: bool = False) -> None:
    driver.window.show_form("settlers")
    form = driver.window.page
    assert isinstance(form, NewGameForm)
    assert isinstance(form.options, SettlersOptions)
    if expanded:
        form.options.choose_file(EXPANSIONS[DEEP_ROOTS].file)
    form.options.factions[1].showPopup()


def _deck_builder(driver: WindowDriver) -> None:
    """Show a deck that lacks one card, among two others."""
    make_folder(decks_folder())
    for name, faction in (("Legion", "romans"), ("Nile gold", "egyptians"), ("Tea", "japanese")):
        cards = decks.draw_deck(decks.choices(standard_pool(), faction), Rng.seeded(1))
        deck = decks.Deck(format=decks.FORMAT, name=name, faction=faction, cards=tuple(cards[1:]))
        (decks_folder() / f"{faction}{DECK_SUFFIX}").write_bytes(deck.encoded())
    driver.window.workshops.show("decks")


def _utopia_form(driver: WindowDriver) -> tuple[NewGameForm, UtopiaOptions]:
    driver.window.show_form("utopia")
    form = driver.window.page
    assert isinstance(form, NewGameForm)
    assert isinstance(form.options, UtopiaOptions)
    form.counts.button(5).click()
    return form, form.options


def _new_islands(driver: WindowDriver, *, in_picker: bool) -> None:
    form, options = _utopia_form(driver)
    options.loader.load(MapChoice(RANDOM, seed=1), 5)
    if in_picker:
        options.map_button.click()
    while not all(loader.map for loader in form.findChildren(MapLoader)):
        driver.wait(_LOADER_WAIT_MS)


def _house_rules(driver: WindowDriver) -> None:
    form, options = _utopia_form(driver)
    options.house_rules_button.click()
    page = form.picker
    assert isinstance(page, HouseRulesPage)
    page.end_score.setValue(70)
    page.first.setCurrentIndex(1)
    page.head_starts[0].setValue(8)


def _title_on_the_shelf(driver: WindowDriver) -> None:
    _shelf(_ON_THE_SHELF[:2], driver)
    shelf = driver.window.shelf
    assert shelf is not None
    shelf.saved.setData(shelf.saved.index(1), "Sunday at Cleo’s")


def _statistics(games: int, driver: WindowDriver) -> None:
    """Show so many results, of which only the newest has its save."""
    _shelf(("settlers-1-end",) if games else (), driver)
    write_results(games)
    driver.window.show_statistics()


def _search_the_rules(driver: WindowDriver) -> None:
    _after_keys("settlers-3-early", "F1", driver)
    page = driver.window.page
    assert isinstance(page, RulesPage)
    driver.deliver()
    page.book.search.setText("gold")


def _notice(driver: WindowDriver) -> None:
    _shelf((), driver)
    driver.window.open(games_folder() / f"lost{SUFFIX}")


def _open_game(name: str, driver: WindowDriver, *, hot_seat: bool = False) -> TableView:
    match = position_named(name).match(hot_seat=hot_seat)
    match.seats = with_computer_names(match.seats)
    driver.window.begin(_named(match) if hot_seat else match)
    driver.settle()
    assert driver.view is not None
    return driver.view


def _named(match: Match) -> Match:
    match.seats = tuple(replace(seat, name=_NAMES[n]) for n, seat in enumerate(match.seats))
    return match


def _after_keys(name: str, keys: str, driver: WindowDriver) -> None:
    _open_game(name, driver)
    driver.keys(keys)


def _point_in_log(name: str, driver: WindowDriver) -> None:
    """Go up to the latest line that tells of a building."""
    _after_keys(name, "Ctrl+L", driver)
    assert driver.table is not None
    lines = driver.table.log_panel.list
    driver.keys("End")
    while not isinstance(driver.table.log.lines[lines.currentIndex().row()].event, _BUILDINGS):
        driver.keys("Up")


def _curtain(name: str, driver: WindowDriver, *, opened: bool) -> None:
    view = _open_game(name, driver, hot_seat=True)
    if opened:
        view.drag_and_drop.chosen.emit(Command.OPEN_CURTAIN, None)


def _seats(driver: WindowDriver) -> None:
    _after_keys("utopia-5-board", "Ctrl+P", driver)
    page = driver.window.page
    assert isinstance(page, SeatsPage)
    page.rows[1].player.setCurrentIndex(0)
    page.rows[1].name.setText(_NAMES[1])
    page.open_hands.setChecked(True)


def _resign(driver: WindowDriver) -> None:
    _open_game("utopia-3-early", driver)
    driver.window.ask_to_resign()


def _resigned(name: str, driver: WindowDriver) -> None:
    match = positions()[name].match()
    match.resign()
    driver.window.begin(match)


def _confirm(name: str, driver: WindowDriver) -> None:
    _open_game(name, driver)
    assert driver.table is not None
    controller = driver.table.controller
    controller.session.confirms_turns = True
    while controller.session.person_to_move:
        controller.perform(Play((controller.match.state.legal_moves()[-1],)))
        driver.settle()


def _lifted(name: str, driver: WindowDriver) -> None:
    """Hold the card with the most targets over the first of them."""
    view = _open_game(name, driver)
    choice = view.drag_and_drop.choice
    sprites = view.scene.sprites(*TOUCHABLE)
    cards = [key for key, sprite in sprites.items() if sprite.lands_by_overlap]
    drops = max(map(choice.drops_of, cards), key=len)
    _point_at(drops[0].source, driver, view)
    home = sprites[drops[0].source].at
    grip = driver.pointer - driver.pixel(home)
    driver.press()
    driver.move(driver.pointer + QPoint(9, 9))
    driver.move(driver.pixel(point_in(view, drops[0]) or home) + grip)


def _hover(name: str, driver: WindowDriver, *, fan: bool) -> None:
    """Point at the largest fan, or else at the piece whose tooltip has the most to show."""
    view = _open_game(name, driver)
    sprites = view.scene.sprites(*TOUCHABLE).values()
    if fan:
        sizes = {s.key: float(len(s.fan())) for s in sprites if s.fan}
    else:
        tips = {s.key: s.tip() for s in sprites if s.tip and s.key in view.drag_and_drop.sources()}
        sizes = {k: t.picture.bounds.height() if t.picture else 0 for k, t in tips.items()}
    _point_at(max(sizes, key=sizes.__getitem__), driver, view)
    driver.wait(_TOOLTIP_WAIT_MS)


def _rest_on(name: str, key: Key, driver: WindowDriver) -> None:
    _point_at(key, driver, _open_game(name, driver))
    driver.wait(_TOOLTIP_WAIT_MS)


def _click(name: str, key: Key, driver: WindowDriver) -> None:
    _point_at(key, driver, _open_game(name, driver))
    driver.click(driver.pointer)


def _deal_choice(driver: WindowDriver) -> None:
    """Build and use Reed Barge, which offers the opponents' faction locations."""
    match = positions()["settlers-4-empires"].match()
    state = match.state.copy()
    assert isinstance(state, SettlersState)
    card = next(key for key in state.hands[state.to_move] if "barge" in key)
    state.take_from_hand(state.to_move, card)
    deck = state.table.set_up.factions[state.to_move]
    state.decks[deck], state.table.discards[deck] = state.table.discards[deck], ()
    state.table.empires[state.to_move].add_location(card, Location())
    state.table.push(Task(state.to_move, DealWithLocation(do="deal_with_location"), card))
    driver.window.begin(Match(state, match.seats))


def _hint(name: str, driver: WindowDriver, *, presses: int = 2, steps: int = 0) -> None:
    _after_keys(name, "H", driver)
    driver.bots.work()
    for _press in range(1, presses):
        driver.keys("H")
    assert driver.window.table is not None
    controller = driver.window.table.controller
    assert controller.hint.advice is not None
    for line in controller.hint.advice.instructions[:steps]:
        controller.perform(Play(tuple(step.move for step in line.steps)))
        controller.animator.skip()


def _review(name: str, driver: WindowDriver, *, decision: bool) -> None:
    """Review only the first few decisions, as each takes a search."""
    _after_keys(name, "Ctrl+R", driver)
    view = driver.window.pages.topmost(ReviewPage)
    assert view is not None
    for _job in range(_REVIEW_JOBS):
        driver.bots.work()
    view.controller.runner.cancel()
    if decision:
        show = view.drag_and_drop.choice.gestures[-1].outcome
        assert isinstance(show, Call)
        show.action()
        driver.bots.work()


def _timeline(name: str, driver: WindowDriver, *, hot_seat: bool = False) -> None:
    _open_game(name, driver, hot_seat=hot_seat)
    driver.keys("Ctrl+T")
    page = driver.window.pages.topmost(TimelinePage)
    assert page is not None
    page.bar.slider.setValue(page.replay.history.end * 3 // 5)


def _play_again(name: str, driver: WindowDriver) -> None:
    view = _open_game(name, driver)
    view.drag_and_drop.chosen.emit(view.drag_and_drop.choice.buttons[-1].outcome, None)


def _point_at(key: Key, driver: WindowDriver, view: TableView) -> None:
    pixel = pixel_on(view, key)
    assert pixel is not None, f"{key} is hidden"
    driver.move(driver.pixel(pixel))
