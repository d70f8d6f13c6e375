"""Opens what can be looked up over any page: the rule book, the cards and the keys."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from boardgames.core.game import RULE_SETS
from boardgames.core.i18n import _
from boardgames.core.rule_book import Edition
from boardgames.games import GAMES

if TYPE_CHECKING:  # each page is loaded when it is first opened
    from boardgames.ui.app.main_window import MainWindow
    from boardgames.ui.widgets.parts import Overlay


def open_rules(window: "MainWindow", likely_game: str) -> None:
    """At the rule for a table's present decision, or else at the beginning."""
    from boardgames.ui.pages.rules import RulesPage, current_rule
    from boardgames.ui.table.scene import SceneLayer

    page, table = window.page, window.table
    if page is None or not page.isEnabled() or window.overlays.return_to(RulesPage):
        return
    if table is None or page is not table:
        books = [game for game, box in GAMES.items() if box.has_rule_book]
        _lay_rules(window, Edition(likely_game if likely_game in books else books[0], RULE_SETS[0]))
    elif GAMES[table.match.state.game].has_rule_book:
        director = table.director
        view, presenter = director.controller.view(), director.presenter
        section = current_rule(presenter, view, director.drag_and_drop)
        _lay_rules(window, presenter.edition(view), section)
        director.scene.show(SceneLayer.SUMMARY, [])
    else:
        window.notice.confirm(_("This game has no rule book."))


def open_cards(window: "MainWindow") -> None:
    from boardgames.ui.pages.card_browser import CardBrowser, CardBrowserState

    if not window.overlays.return_to(CardBrowser):
        _lay(window, CardBrowser(CardBrowserState()), partial(open_cards, window))


def open_keys(window: "MainWindow") -> None:
    from boardgames.ui.pages.shortcuts import ShortcutPage

    if not window.overlays.return_to(ShortcutPage):
        _lay(window, ShortcutPage(window.actions()), partial(open_keys, window))


def _lay_rules(window: "MainWindow", edition: Edition, section: str = "") -> None:
    from boardgames.ui.pages.rules import RulesPage, RulesState

    _lay(
        window,
        RulesPage(RulesState(edition, section)),
        partial(_lay_rules, window, edition, section),
    )


def _lay(window: "MainWindow", page: "Overlay", again: Callable[[], None]) -> None:
    page.left.connect(window.overlays.go_back)
    window.overlays.lay(page, again=again)
