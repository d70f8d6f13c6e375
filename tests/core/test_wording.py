"""The shared parts of the text that players see."""

import pytest
from pydantic import BaseModel, ValidationError

from boardgames.core import i18n
from boardgames.core.errors import first_problem


@pytest.mark.parametrize(
    ("items", "text"), [("", ""), ("a", "a"), ("ab", "a and b"), ("abc", "a, b and c")]
)
def test_words_are_listed_as_in_a_sentence(items, text):
    assert i18n.listing(list(items)) == text


def test_a_language_without_a_catalogue_falls_back_to_english(monkeypatch):
    monkeypatch.setattr(i18n, "_catalogue", i18n._catalogue)
    i18n.set_language("tlh")
    assert i18n._("The game is over.") == "The game is over."
    assert i18n.languages()[0] == "en"


def test_of_many_problems_the_first_is_told_in_one_line_with_its_place():
    class Scores(BaseModel):
        by_name: dict[str, int]

    with pytest.raises(ValidationError) as invalid:
        Scores(by_name={"two\nlines": None, "other": None})
    assert first_problem(invalid.value) == "by_name.two lines: Input should be a valid integer"
