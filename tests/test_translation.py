"""Everything that a player reads passes through gettext, with a message that a tool can find."""

import ast
import gettext
import re
from itertools import product
from pathlib import Path

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QWidget

import boardgames
from boardgames import Match
from boardgames.core import i18n
from boardgames.core.seats import Colour, Seat
from boardgames.games import find_game
from boardgames.settlers.words import card_name
from boardgames.storage.folders import games_folder
from boardgames.ui.pages.review import ReviewStatus, secrets_warning, status_text, why_no_decisions
from boardgames.ui.pages.review_overview import Charts, decision_cards, progress_bar
from boardgames.ui.table.choice import Ask
from boardgames.ui.table.log import events_of, lines_of
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.utopia.presenter import UtopiaPresenter
from tests.plans import reviewed, wording
from tests.ui.player import texts
from tests.ui.positions import last_turn, random_match

PACKAGE = Path(boardgames.__file__).parent
SAVES = Path(__file__).parent / "saves"
NAMES = ["Ann", "Bob", "Cy"]
SEATS = [Seat(colour, "human", name) for colour, name in zip(Colour, NAMES, strict=False)]
PROPER_NAMES = {*NAMES, "Utopia", "torn", "boardgame", "AM", "PM", "English", "Deutsch"}
PROPER_NAMES |= {"Nora", "Otto", "Mira", "Ida", "Bruno"}  # These are the computer players.
SHORTCUT = re.compile(r"((Ctrl|Shift)\+)+\w+")
"""Qt names the keys, from its own catalogue."""

PASSED_ON = {
    *("_COLOUR_NAMES[self]", "_SCORING[event.reason]", "_HOW_FACTIONS_PLAY[faction.id]"),
    *("TITLES[reached]", "OCCASIONS[when.on].sentence", "sentence", "english_name"),
    *("command.summary", "key.purpose", "self._box.box_art.blurb", "box.box_art.blurb"),
    *("self.name", "self.phrase", "self.prompt", "self.instruction"),
    *("self.refusal", "self.no_target", "site.name", "d.name"),
    *("part.label", "setting.label.text", "setting.label.add", "item.label.text"),
    *("self._label.item", "model.label", "self.label.choices[value]"),
    *("_WHAT_DEEP_ROOTS_ADDS[faction.id]", "OCCASIONS['set'].sentence"),
    *("_BOOKLET_NAMES[kind]", "entry.title", "sheet.value", "measure.none", "note"),
    *("RIVAL_NAMES[level]", "Settlers.solo_levels[variant]", "rivals[each]"),
    *("_HOW_THEY_PLAY_ALONE[faction.style]", "_SUBJECTS[self.cards]"),
    "_ANNEXATIONS[len(run.provinces) % len(_ANNEXATIONS)]",
}
"""Constants that are marked with `N_`, and the names on the map."""


class Cyrillic(gettext.NullTranslations):
    """All letters change but the placeholders', so a Latin word is an untranslated one."""

    def gettext(self, message):
        def change(found):
            return found[0] if found[0][0] == "{" else chr(0x430 + ord(found[0].lower()) - 97)

        return re.sub(r"\{.*?\}|[A-Za-z]", change, message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, n):
        return self.gettext(singular if n == 1 else plural)


@pytest.fixture(autouse=True)
def _pseudo_translation(monkeypatch):
    monkeypatch.setattr(i18n, "_catalogue", Cyrillic())


def untranslated(shown):
    shown = set(shown)
    assert any(re.search("[а-я]", text) for text in shown)
    words = {text: re.findall("[A-Za-z]+", SHORTCUT.sub("", text)) for text in shown}
    return {text for text in shown if set(words[text]) - PROPER_NAMES}


def widget_texts(window):
    yield window.windowTitle()
    for child in window.findChildren(QWidget):
        yield child.accessibleName()
        if isinstance(child, QLabel | QAbstractButton):
            yield child.text()
        elif isinstance(child, QLineEdit):
            yield child.placeholderText()
        elif isinstance(child, QComboBox):
            yield from map(child.itemText, range(child.count()))
    yield from (action.text() for action in window.findChildren(QAction))


def tip_texts(tip):
    return [tip.title, tip.text, *(text.text for text in texts(tip.picture))]


def sprite_texts(sprites):
    for sprite in sprites:
        yield from (text.text for text in texts(sprite.picture))
        yield from tip_texts(sprite.tip()) if sprite.tip else ()


def choice_texts(choice):
    yield from (choice.prompt, *choice.guides.values(), *sprite_texts(choice.props))
    yield from (button.label for button in choice.buttons)
    for gesture in choice.gestures[::7]:
        yield from tip_texts(gesture.preview()) if gesture.preview else ()
        if isinstance(gesture.outcome, Ask):
            yield from choice_texts(gesture.outcome.question())


def test_the_shelf_the_menu_and_the_form(window):
    window.begin(Match(last_turn(), SEATS, free_undo=True))
    window.show_shelf()
    (games_folder() / "torn.boardgame").write_text("{")
    window.show_shelf()
    saved = window.shelf.saved
    assert (
        untranslated([*widget_texts(window), saved.index(0).data(), saved.index(1).data()]) == set()
    )
    window.show_form("utopia")
    window.show_settings()
    assert untranslated(widget_texts(window)) == set()


def test_the_score_book(window):
    window.begin(Match(last_turn(), SEATS, hinted=True, known_deal=True))
    window.table.controller.session.play(["end turn"])
    window.show_statistics()
    shown = [*widget_texts(window.page)]
    for rows in (window.page.totals.table.rows, window.page.games.list.rows):
        shown += [column.title for column in rows.columns]
        cells = product(range(rows.rowCount()), range(rows.columnCount()))
        shown += [rows.index(*cell).data() for cell in cells]
    assert window.page.games.selected.won
    assert untranslated(shown) == set()


def test_the_curtain_the_prompt_bar_and_the_result(player, window):
    window.begin(Match(last_turn(), SEATS))
    for button in ("Show my cards", "End turn", "See the board"):
        shown = [*sprite_texts(player.sprites(*SceneLayer).values()), *widget_texts(window)]
        assert untranslated(shown) == set()
        player.click(i18n._(button))


def test_the_table_its_tooltips_prompts_and_refusals(qapp):
    presenter, shown = UtopiaPresenter(SEATS), set()
    for played in random_match(3, 2).history[::9]:
        view = played.before.view(played.seat)
        sprites = presenter.lay_out(view, played.seat)
        shown.update(sprite_texts(sprites), choice_texts(presenter.choice(view, None)))
        shown.update(presenter.heading(view)[:2])
        shown.update(presenter.refusal(view, sprite.key, None) or "" for sprite in sprites)
    assert untranslated(shown) == set()


@pytest.mark.parametrize("game", ["utopia", "settlers"])
def test_the_hint(game):
    match, shown = boardgames.load(SAVES / f"{game}-finished.boardgame"), set()
    for played in match.history:
        shown.update(wording(find_game(game).advise([played], (NAMES * 2)[: len(match.seats)])))
    if game == "settlers":  # a pack brings its own names
        names = sorted(map(card_name, match.state.table.set_up.cards.values()), key=len)
        shown = {re.sub("|".join(map(re.escape, names[::-1])), "", text) for text in shown}
    assert untranslated(shown) == set()


def test_the_review(qapp):
    match = Match(last_turn(princes={0: {"kilns": "maya maya maya"}}, scores=[43, 50, 0]), SEATS)
    match.play("end turn")
    review = reviewed(match)
    cards = decision_cards(review, review.costliest(0), below_tabs=False)
    shown = [*sprite_texts([*Charts(review).sprites(), *cards, progress_bar(0.5)])]
    shown += [status_text(review, status, skipped=2) for status in ReviewStatus]
    shown += [
        why_no_decisions(review, ReviewStatus.DONE, 1),
        secrets_warning(review),
    ]
    assert untranslated(shown) == set()


def test_the_log():
    recorded = random_match(3, 2)
    lines = lines_of(Match(recorded.start, SEATS), events_of(recorded.history), reader=0)
    assert untranslated(line.text for line in lines) == set()


def test_every_message_is_a_constant_that_a_tool_can_extract():
    messages = {"_": 1, "N_": 1, "ngettext": 2, "pgettext": 2}
    computed = [
        f"{file.relative_to(PACKAGE)}: {ast.unparse(message)}"
        for file in PACKAGE.rglob("*.py")
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name)
        for message in call.args[: messages.get(call.func.id, 0)]
        if not isinstance(message, ast.Constant) and ast.unparse(message) not in PASSED_ON
    ]
    assert computed == []
