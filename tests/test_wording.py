"""Instructions say what to do, so that they hold for the mouse, a finger and the keys alike."""

import re

import pytest

from boardgames.games import GAMES
from boardgames.scenarios.lessons import lesson_for
from tools.catalogue import AREAS, forms_of, stored_messages

MOUSE_WORDS = {
    "en": re.compile(r"\b(drag|click)|\bdrop .* (in|on|here)\b", re.IGNORECASE),
    "de": re.compile(r"\bzieh\b|klick", re.IGNORECASE),  # Drawing a card is "ziehe".
}
KEY_NAMES = re.compile(r"\b(Tab|Enter|Esc)\b")


@pytest.mark.parametrize("language", MOUSE_WORDS)
def test_no_line_asks_for_the_mouse_without_naming_a_key(language):
    messages = [message for area in AREAS for message in stored_messages("de", area)]
    lines = [line for m in messages for line in forms_of(m.id if language == "en" else m.string)]
    for_the_mouse = [line for line in lines if MOUSE_WORDS[language].search(line)]
    assert for_the_mouse
    assert [line for line in for_the_mouse if not KEY_NAMES.search(line)] == []


@pytest.mark.parametrize("language", MOUSE_WORDS)
@pytest.mark.parametrize("game", GAMES)
def test_no_task_of_a_lesson_asks_for_the_mouse(game, language, speak):
    speak(language)
    tasks = [str(step.task) for step in lesson_for(game).steps]
    assert [task for task in tasks if MOUSE_WORDS[language].search(task)] == []
