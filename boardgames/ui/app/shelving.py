"""What the shelf's boxes, cards and buttons do."""

from typing import TYPE_CHECKING

from boardgames.ui.app.shelf import Shelf

if TYPE_CHECKING:
    from boardgames.ui.app.main_window import MainWindow


def make_shelf(window: "MainWindow") -> Shelf:
    shelf = Shelf()
    shelf.painted.connect(window.progress.watch)
    shelf.game_chosen.connect(window.show_form)
    shelf.lesson_chosen.connect(window.begin_lesson)
    shelf.save_chosen.connect(window.open)
    shelf.review_wanted.connect(window.review)
    shelf.timeline_wanted.connect(window.step_through)
    shelf.removal_wanted.connect(window.score_keeping.enter_save)
    shelf.removal_wanted.connect(window.filing.remove)
    shelf.removal_wanted.connect(shelf.refresh)
    shelf.open_wanted.connect(window.ask_to_open)
    shelf.settings_wanted.connect(window.show_settings)
    shelf.rules_wanted.connect(window.show_rules)
    shelf.cards_wanted.connect(window.browse_cards)
    shelf.statistics_wanted.connect(window.show_statistics)
    shelf.menu_wanted.connect(lambda: window.menu.open())
    return shelf
