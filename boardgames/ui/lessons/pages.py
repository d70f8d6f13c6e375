"""What a lesson's card says."""

from dataclasses import dataclass

from boardgames.core.i18n import _
from boardgames.lessons.lesson import Lesson


@dataclass(frozen=True, slots=True)
class Page:
    heading: str
    title: str
    text: str
    task: str = ""
    is_done: bool = False
    keys: str = ""
    """How it is done without a mouse."""


def step_page(lesson: Lesson, number: int, *, is_done: bool = False, by_keys: bool = False) -> Page:
    """`number` is from 0."""
    step = lesson.steps[number]
    heading = _("Step {n} of {steps}").format(n=number + 1, steps=len(lesson.steps))
    keys = _("The keys work too: press Tab.") if number == 0 else ""
    if by_keys:
        keys = _("Enter picks up, arrows or Tab aim, Enter drops. F2: all moves. Ctrl+K: all keys.")
    return Page(heading, str(step.title), str(step.text), str(step.task), is_done, keys)


def last_page(lesson: Lesson) -> Page:
    return Page(_("Lesson finished"), str(lesson.ending.title), str(lesson.ending.text))
