"""Opens the rule book: at the rule for a table's present decision, or else at its beginning."""

from functools import partial
from typing import TYPE_CHECKING

from boardgames.core.edition import Edition
from boardgames.core.game import RULE_SETS
from boardgames.core.i18n import _
from boardgames.games import BOXES
from boardgames.ui.rules.page import RulesPage
from boardgames.ui.rules.present_rule import present_rule
from boardgames.ui.table.stage import Sheet

if TYPE_CHECKING:
    from boardgames.ui.shell.window import MainWindow


def open_rules(window: "MainWindow", likely_game: str) -> None:
    page, table = window.page, window.table
    if page is None or not page.isEnabled() or isinstance(page, RulesPage):
        return
    if table is None or page is not table:
        books = [game for game, box in BOXES.items() if box.has_rule_book]
        _lay(window, Edition(likely_game if likely_game in books else books[0], RULE_SETS[0]))
    elif BOXES[table.match.state.game].has_rule_book:
        director = table.director
        view, presenter = director.controller.view(), director.presenter
        _lay(window, presenter.edition(view), present_rule(presenter, view, director.handling))
        director.stage.show(Sheet.SUMMARY, [])
    else:
        window.notice.confirm(_("This game has no rule book."))


def _lay(window: "MainWindow", edition: Edition, section: str = "") -> None:
    page = RulesPage(edition)
    page.left.connect(window.overlays.go_back)
    window.overlays.lay(page, again=partial(_lay, window, edition, section))
    if section:
        page.booklet.look_up(section)
