"""Where a notice lies, and how it is closed."""

from PySide6.QtCore import QPoint

from tests.ui.positions import KILNS, PRINCE, STEP_TO_KILNS, prince_to_move


def test_the_table_makes_room_for_a_warning_until_esc(qapp, player, window):
    player.sit_down(prince_to_move())
    window.notice.warn("One line.\nAnd another.")
    qapp.processEvents()  # This lays the page out.
    assert player.view.mapTo(window, QPoint()).y() == window.notice.height() > 0
    player.drag(PRINCE, KILNS)
    assert player.played == [STEP_TO_KILNS]
    player.shortcut("Esc")
    qapp.processEvents()
    assert (window.notice.text, player.view.size()) == ("", window.size())


def test_esc_closes_a_warning_before_it_leaves_the_form(player, window):
    window.show_form("utopia")
    window.notice.warn("Two players have the same name.")
    player.shortcut("Esc")
    assert (window.notice.text, window.page is window.shelf) == ("", False)
    player.shortcut("Esc")
    assert window.page is window.shelf


def test_good_news_moves_nothing(qapp, player, window):
    player.sit_down(prince_to_move())
    window.notice.confirm("Saved.")
    qapp.processEvents()
    assert (window.notice.text, player.view.size()) == ("Saved.", window.size())


def test_good_news_leaves_the_prompt_in_view(player, window):
    player.sit_down(prince_to_move())
    window.notice.confirm("Saved.")
    bar = player.pixel((0, player.controller.presenter.bar_area.top()))
    assert window.notice.geometry().bottom() < bar.y()
