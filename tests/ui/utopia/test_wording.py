"""Whoever reads a word on the table finds it in the rules."""

import re

import pytest

from boardgames.core.i18n import _
from boardgames.core.rule_book import Edition, rule_book
from boardgames.ui.pages.rules_chapter import find_words
from boardgames.ui.render.picture import Text
from boardgames.ui.utopia import keys
from boardgames.ui.utopia.presenter import UtopiaPresenter
from tests.lessons.following import lesson_at
from tests.ui.legibility import prints

SPOKEN_OF = {
    "en": "tray plaque toll invitation tie draw ship port",
    "de": "Auslage Namensschild Zoll Einladung Gleichstand Unentschieden Schiff Bootsanleger",
}
"""The things that bear no label, but that prompts, hints and the result name."""
SYNONYMS = {"en": ["supply", "discard pile"], "de": ["Vorrat", "Ablagestapel", "verschiff"]}


def book():
    sections = [section for chapter in rule_book(Edition("utopia", "quick")) for section in chapter]
    return " ".join(f"{s.title} {' '.join(p.text for p in s.passages)}" for s in sections)


def printed_words():
    """Return the table's words, except the names of districts and players, and their status."""
    match = lesson_at("utopia")
    sprites = UtopiaPresenter(match.seats).lay_out(match.state.view(0), 0)
    pictures = (sprite.picture for sprite in sprites if not isinstance(sprite.key, keys.District))
    layers = (each.layer for picture in pictures for each in prints(picture.group))
    texts = {layer.text for layer in layers if isinstance(layer, Text)}
    texts -= {_("is playing"), _("has played"), _("plays next"), _("is waiting")}
    texts -= {seat.label for seat in match.seats}
    return {word for text in texts for word in re.findall(r"[^\W\d]+", text)}


@pytest.mark.parametrize("language", SPOKEN_OF)
@pytest.mark.usefixtures("qapp")
def test_the_rules_have_the_tables_words_and_no_others_for_the_same_things(speak, language):
    speak(language)
    text, printed = book(), printed_words()
    assert {_("income"), _("Bases")} <= printed
    buttons = _("Surprise guest"), _("Bring a second prince"), _("Pay 3 cards instead")
    wanted = [*printed, *buttons, *SPOKEN_OF[language].split()]
    assert [words for words in wanted if not find_words(text, words)] == []
    assert [word for word in SYNONYMS[language] if word in text] == []
