"""Every message has a translation that fits it. `python -m tools.catalogue` updates them."""

import pytest
from babel.messages import Message

from tools.catalogue import (
    AREAS,
    compiled,
    faults,
    mo_file,
    source_messages,
    stored_messages,
    translated_languages,
)


@pytest.mark.parametrize("language", translated_languages())
def test_no_translation_is_missing_or_stale(language):
    wanted = [message for area in AREAS for message in source_messages()[area]]
    stored = [message for area in AREAS for message in stored_messages(language, area)]
    assert list(faults(language, wanted, stored)) == []


@pytest.mark.parametrize("language", translated_languages())
def test_the_compiled_catalogue_is_current(language):
    is_current = mo_file(language).read_bytes() == compiled(language)
    assert is_current, "run: python -m tools.catalogue --compile"


CARDS = "{n} card of {name!r}", "{n} cards of {name!r}"
KARTEN = "{n} Karte von {name!r}", "{n} Karten von {name!r}"


@pytest.mark.parametrize(
    ("source", "stored", "found"),
    [
        (CARDS, [Message(CARDS, KARTEN, [("moved.py", 0)])], []),
        (CARDS, [Message(CARDS, ("eine Karte von {name!r}", KARTEN[1]))], []),
        (CARDS, [], ["missing"]),
        (CARDS, [Message(CARDS, KARTEN, context="other")], ["missing", "stale"]),
        (CARDS, [Message((CARDS[0], "{n} old cards"), KARTEN)], ["stale"]),
        (CARDS, [Message(CARDS, KARTEN)] * 2, ["twice"]),
        (CARDS, [Message(CARDS, (KARTEN[0], " "))], ["empty"]),
        (CARDS, [Message(CARDS, KARTEN, flags=["fuzzy"])], ["fuzzy"]),
        (CARDS, [Message(CARDS, KARTEN[:1])], ["plural forms"]),
        (CARDS, [Message(CARDS, (KARTEN[0], "Karten von {name!r}"))], ["placeholders"]),
        (CARDS, [Message(CARDS, (KARTEN[0], "{n} Karten von {name}"))], ["placeholders"]),
        ("Bonus: {effect}", [Message("Bonus: {effect}", "Prämie: {effect:capital}")], []),
        ("Cost: {goods}", [Message("Cost: {goods}", "Preis: {goods:capital}")], ["placeholders"]),
        ("Round {n}", [Message("Round {n}", "Runde {n")], ["placeholders"]),
        ("(default: %(default)s)", [Message("(default: %(default)s)", "%s")], ["placeholders"]),
    ],
)
def test_each_kind_of_fault_is_found(source, stored, found):
    assert [kind for kind, _message in faults("de", [Message(source)], stored)] == found
