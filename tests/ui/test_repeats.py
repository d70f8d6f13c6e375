"""One gesture answers one decision, however often it clicks or its key repeats."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QPushButton

from boardgames import new_game
from boardgames.storage.settings import Speed
from boardgames.ui.app.new_game import NewGameForm
from boardgames.ui.pages.rules import RulesPage
from boardgames.ui.table.choice import Command
from boardgames.ui.table.common_art import CURTAIN
from boardgames.ui.table.prompt_bar import Answer
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.utopia import keys
from tests.ui.player import LEFT, NO_MODIFIER, RIGHT
from tests.ui.positions import KILNS, PRINCE, SAFFRON, last_turn, prince_to_move, welcoming
from tests.utopia.positions import guests

QUICKLY, LATER = 60, 600
"""Milliseconds between the events of a double click, and between separate clicks."""

at_any_speed = pytest.mark.parametrize("speed", [Speed.INSTANT, Speed.NORMAL])
twice_or_more = pytest.mark.parametrize("times", [2, 3, 4])


class RealInput:
    """Input that enters at the window, so that Qt itself finds the double clicks in it."""

    def __init__(self, player):
        self.player, self.window = player, player.window

    def place_of(self, key):
        return self.player.view.mapTo(self.window, self.player.pixel_on(key))

    def click(self, place, times=1, after=LATER, button=LEFT):
        """Each click lets the table come to rest, as the fastest animation would."""
        for n in range(times):
            QTest.mousePress(self._handle, button, NO_MODIFIER, place, QUICKLY if n else after)
            QTest.mouseRelease(self._handle, button, NO_MODIFIER, place, QUICKLY)
            if self.window.table is not None:
                self.player.settle()

    def drag(self, start, end, after):
        QTest.mousePress(self._handle, LEFT, NO_MODIFIER, start, after)
        QTest.mouseMove(self._handle, start + QPoint(-8, -8), 1)
        QTest.mouseMove(self._handle, end, 1)
        QTest.mouseRelease(self._handle, LEFT, NO_MODIFIER, end, 1)

    def hold(self, key, *, is_marked=True):
        """Let a key repeat. On X11, Qt often fails to mark the repeats as such."""
        for n in range(4):
            for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress)[n == 0 :]:
                event = QKeyEvent(kind, key, NO_MODIFIER, "", is_marked and n > 0)
                event.setTimestamp(1000 + 40 * n)
                QApplication.sendEvent(self._handle, event)
            QApplication.processEvents()
            if self.window.table is not None:
                self.player.settle()

    @property
    def _handle(self):
        return self.window.windowHandle()


@pytest.fixture
def real_input(player):
    return RealInput(player)


def draft(player, speed=Speed.INSTANT):
    """Open a solo draft, and return its cards from left to right."""
    player.window.preferences.change(speed=speed)
    player.sit_down(new_game("settlers", 1, seed=3, factions=["romans"]))
    return cards_on_offer(player)


def place_of_two_cards(player, speed=Speed.INSTANT):
    """Open a draft, and return a point on a card where another lies once that one is taken."""
    first = draft(player, speed)[0]
    area = player.sprites()[first].bounds
    point = area.center().x(), area.bottom() - area.height() / 5
    return player.view.mapTo(player.window, player.pixel(point))


def cards_on_offer(player):
    cards = [g.source for g in player.choice.gestures if g.target is None and not g.quiet]
    return sorted(cards, key=lambda card: player.sprites()[card].at)


@at_any_speed
@twice_or_more
def test_repeated_clicks_take_one_card(player, real_input, speed, times):
    real_input.click(place_of_two_cards(player, speed), times)
    assert len(player.played) == 1


@at_any_speed
def test_a_quick_click_on_another_card_takes_that_too(player, real_input, speed):
    real_input.click(real_input.place_of(draft(player, speed)[0]))
    real_input.click(real_input.place_of(cards_on_offer(player)[-1]), after=QUICKLY)
    assert len(player.played) == 2


def test_a_later_click_in_the_same_place_takes_the_next_card(player, real_input):
    place = place_of_two_cards(player)
    real_input.click(place, 2)
    real_input.click(place)
    assert len(player.played) == 2


@pytest.fixture
def long_double_clicks():
    """Test touches bear the real time, so a busy machine could part the taps of a double tap."""
    usual = QApplication.doubleClickInterval()
    QApplication.setDoubleClickInterval(3_600_000)
    yield
    QApplication.setDoubleClickInterval(usual)


@twice_or_more
def test_repeated_taps_take_one_card(player, long_double_clicks, times):
    place, finger = place_of_two_cards(player), QTest.createTouchDevice()
    for _ in range(times):
        QTest.touchEvent(player.window.windowHandle(), finger).press(0, place).commit()
        QTest.touchEvent(player.window.windowHandle(), finger).release(0, place).commit()
    assert len(player.played) == 1


@twice_or_more
def test_repeated_clicks_do_not_answer_the_warning_that_they_raised(player, real_input, times):
    player.sit_down(prince_to_move(hands={0: "greek " * 6}))
    real_input.click(real_input.place_of(Answer("End turn")), times)
    assert (player.played, player.controller.is_asking) == ([], True)


@at_any_speed
@twice_or_more
def test_repeated_clicks_end_one_turn(player, real_input, speed, times):
    player.window.preferences.change(speed=speed)
    player.sit_down(prince_to_move(), ["human"] * 3).click(CURTAIN)
    real_input.click(real_input.place_of(Answer("End turn")), times)
    assert (player.played, player.controller.is_curtain_closed) == (["end turn"], True)


@twice_or_more
@pytest.mark.parametrize("opener", [CURTAIN, Answer("Show my cards")])
def test_repeated_clicks_open_the_curtain_and_leave_the_recap_in_place(
    player, real_input, opener, times
):
    state = welcoming(waiting="maya@fire", scores=[0, 5, 0], hands={0: "greek", 1: "persian"})
    player.sit_down(state, ["human"] * 3).drag(keys.Waiting(guests("maya@fire")[0]), KILNS)
    played = player.played
    real_input.click(real_input.place_of(opener), times)
    assert not player.controller.is_curtain_closed
    assert "new" in player.words(SceneLayer.RECAP)
    assert (player.played, player.controller.is_asking) == (played, False)


def test_a_drag_may_begin_at_once_where_a_click_has_just_been(player, real_input):
    player.sit_down(prince_to_move())
    start = real_input.place_of(PRINCE)
    real_input.click(start)
    end = player.pixel(player.point_in(player.gesture(PRINCE, KILNS)))
    end += player.pixel_on(PRINCE) - player.pixel(player.sprites()[PRINCE].at)
    real_input.drag(start, player.view.mapTo(player.window, end), after=QUICKLY)
    assert len(player.played) == 1


def test_every_click_on_undo_takes_a_move_back(player, real_input):
    player.sit_down(prince_to_move(princes={0: {"amber": "greek greek"}}))
    player.drag(PRINCE, KILNS)
    player.drag(PRINCE, SAFFRON)
    assert len(player.played) == 2
    real_input.click(real_input.place_of(Command.UNDO), 2)
    assert player.played == []


@pytest.mark.parametrize("way", ["right click", "Esc"])
def test_a_repeated_way_back_goes_back_by_one_step(player, real_input, way):
    player.sit_down(prince_to_move(hands={0: "greek " * 6})).shortcut("Ctrl+L")
    player.click("End turn")
    if way == "Esc":
        real_input.hold(Qt.Key.Key_Escape)
    else:
        real_input.click(real_input.place_of(PRINCE), 3, button=RIGHT)
    assert (player.controller.is_asking, player.window.table.log_panel.isVisible()) == (False, True)


@pytest.mark.parametrize("is_marked", [True, False])
def test_a_held_esc_closes_one_page(window, real_input, is_marked):
    window.show_rules()
    window.show_keys()
    real_input.hold(Qt.Key.Key_Escape, is_marked=is_marked)
    assert isinstance(window.page, RulesPage)


@at_any_speed
@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Space])
def test_a_held_key_takes_one_card(player, real_input, speed, key):
    card = draft(player, speed)[0]
    while player.view.keyboard.ringed != card:
        player.press(Qt.Key.Key_Tab)
    real_input.hold(key)
    assert len(player.played) == 1


@at_any_speed
@pytest.mark.parametrize("way", ["double click", "triple click", "held key"])
def test_the_list_of_moves_takes_one_card(qtbot, player, window, real_input, speed, way):
    draft(player, speed)
    player.shortcut("F2")
    moves = window.table.words_panel.list
    moves.go_to(1)
    if way == "held key":
        real_input.hold(Qt.Key.Key_Return)
    else:
        row = moves.visualRect(moves.currentIndex()).center()
        real_input.click(moves.viewport().mapTo(window, row), 2 if way == "double click" else 3)
    assert len(player.played) == 1


@twice_or_more
def test_repeated_clicks_do_not_reach_the_page_that_they_opened(player, window, real_input, times):
    player.sit_down(last_turn()).click("End turn")
    player.click("Play again")
    clicks = []

    def cover_the_form():
        button = QPushButton(window.page, pressed=lambda: clicks.append(window.page))
        button.setGeometry(window.page.rect())
        button.show()

    window.pages.changed.connect(lambda: window.page and cover_the_form())
    real_input.click(place := real_input.place_of(Answer("New deal")), times)
    assert (type(window.page), clicks) == (NewGameForm, [])
    real_input.click(place)
    assert len(clicks) == 1


def test_every_click_on_one_widget_counts(player, window, real_input):
    window.show_form("utopia")
    button = next(b for b in window.page.findChildren(QAbstractButton) if b.text() == "Free undo")
    clicks = []
    button.pressed.connect(lambda: clicks.append(1))
    QApplication.processEvents()
    real_input.click(button.mapTo(window, QPoint(10, button.height() // 2)), 3)
    assert len(clicks) == 3


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Space])
def test_a_held_key_lifts_a_piece_and_does_not_put_it_down(player, real_input, key):
    player.sit_down(prince_to_move())
    while player.view.keyboard.ringed != PRINCE:
        player.press(Qt.Key.Key_Tab)
    real_input.hold(key, is_marked=False)
    assert (player.view.drag_and_drop.held, player.played) == (PRINCE, [])
