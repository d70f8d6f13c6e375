"""Bring the translations up to date with the source, and compile them.

Each language has one `.po` file for each game and one for all else, and a single `.mo`.
"""

import argparse
import ast
import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import boardgames
from boardgames.core.i18n import DOMAIN, LOCALES
from boardgames.core.package import RESOURCES
from boardgames.games import GAMES

_SHARED = "app"
AREAS = (_SHARED, *GAMES)
_PACKAGE = Path(boardgames.__file__).parent
_ARGUMENTS = {"_": (0, 1), "N_": (0, 1), "ngettext": (0, 2), "pgettext": (1, 1)}
"""How many contexts and how many forms each function takes."""
_CAPITALISED = re.compile(r"\{(effect|some):capital\}")
"""Only these are given a `sentences.Phrase`. Plain text cannot be formatted so."""

Key = tuple[str | None, str]
Forms = tuple[str, ...]


def translated_languages() -> list[str]:
    return sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir())


def po_file(language: str, area: str) -> Path:
    return LOCALES / language / f"{area}.po"


def mo_file(language: str) -> Path:
    return LOCALES / language / "LC_MESSAGES" / f"{DOMAIN}.mo"


@cache
def source_messages() -> dict[str, list[Message]]:
    """Return the messages by area. One that two areas use is shared, as it has one translation."""
    found: dict[Key, Message] = {}
    for file, context, forms in (*_in_code(), *_on_maps()):
        message = found.setdefault((context, forms[0]), Message(forms[0], context=context))
        if len(forms) > 1:
            message.id, message.string = forms, ("", "")
        if (file, 0) not in message.locations:
            message.locations.append((file, 0))
    by_area: dict[str, list[Message]] = {area: [] for area in AREAS}
    for message in found.values():
        area, *others = {_area(file) for file, _line in message.locations}
        by_area[_SHARED if others else area].append(message)
    return by_area


def key(message: Message) -> Key:
    return message.context, forms_of(message.id)[0]


def forms_of(text: str | tuple[str, ...] | list[str] | None) -> Forms:
    return (text,) if isinstance(text, str) else tuple(text or ("",))


def stored_messages(language: str, area: str) -> list[Message]:
    file = po_file(language, area)
    if not file.exists():
        return []
    with file.open("rb") as stream:
        return [message for message in read_po(stream, abort_invalid=True) if message.id]


def update(language: str, area: str, known: Mapping[Key, Message]) -> int:
    """Add the new messages and drop the stale ones. Returns how many await a translation."""
    catalogue = Catalog(language, fuzzy=False)
    for message in map(Message.clone, source_messages()[area]):
        old = known.get(key(message))
        if old is not None and forms_of(old.id) == forms_of(message.id):
            message.string, message.user_comments = old.string, old.user_comments
        message.flags = {"fuzzy"} if old is not None and old.fuzzy else set()
        catalogue[message.id] = message
    body = BytesIO()
    write_po(body, catalogue, width=100, omit_header=True, include_lineno=False)
    header = "".join(f'"{line}\\n"\n' for line in _header(catalogue))
    po_file(language, area).write_bytes(
        f'msgid ""\nmsgstr ""\n{header}\n'.encode() + body.getvalue()
    )
    return sum(m.fuzzy or not all(forms_of(m.string)) for m in catalogue if m.id)


def compiled(language: str) -> bytes:
    catalogue = _Undated(language, fuzzy=False)
    for area in AREAS:
        for message in stored_messages(language, area):
            catalogue[message.id] = message
    binary = BytesIO()
    write_mo(binary, catalogue)
    return binary.getvalue()


def faults(
    language: str, wanted: Sequence[Message], stored: Sequence[Message]
) -> Iterator[tuple[str, Key]]:
    """Yield what is wrong with the stored translations, whichever file each is in."""
    sources, counts = {key(m): forms_of(m.id) for m in wanted}, Counter(map(key, stored))
    yield from (("missing", name) for name in sources if name not in counts)
    yield from (("twice", name) for name, count in counts.items() if count > 1)
    plurals = Catalog(language).num_plurals
    for message in stored:
        ids, texts = forms_of(message.id), forms_of(message.string)
        if sources.get(key(message)) != ids:
            yield "stale", key(message)
        elif message.fuzzy:
            yield "fuzzy", key(message)
        elif len(texts) != (plurals if len(ids) > 1 else 1):
            yield "plural forms", key(message)
        elif not all(text.strip() for text in texts):
            yield "empty", key(message)
        elif not _placeholders_agree(ids, texts):
            yield "placeholders", key(message)


def _placeholders_agree(ids: Forms, texts: Forms) -> bool:
    """A singular may spell its number out, or name the one that only the plural has in English."""
    whole = _placeholders(ids[-1])
    first, *others = map(_placeholders, texts)
    least = _placeholders(ids[0]) - {"{n}"} if len(ids) > 1 else whole
    return least <= first <= whole | least and all(other == whole for other in others)


def _placeholders(text: str) -> set[str]:
    """Return the placeholders. A stray brace counts as one, because `format` would fail on it."""
    text = _CAPITALISED.sub(r"{\1}", text)
    return set(re.findall(r"\{[^{}]*\}|[{}]|%(?:\(\w+\))?[srd]", text))


class _Undated(Catalog):
    """A catalogue without a date, so that the same translations always give the same bytes."""

    def __iter__(self) -> Iterator[Message]:
        _dated_header, *messages = super().__iter__()
        return iter([Message("", "\n".join(_header(self))), *messages])


def _header(catalogue: Catalog) -> list[str]:
    return [
        f"Language: {catalogue.locale_identifier}",
        f"Plural-Forms: {catalogue.plural_forms}",
        "Content-Type: text/plain; charset=utf-8",
    ]


def _area(file: str) -> str:
    return next((game for game in GAMES if game in file.split("/")), _SHARED)


def _in_code() -> Iterator[tuple[str, str | None, Forms]]:
    for file in sorted(_PACKAGE.rglob("*.py")):
        nodes = ast.walk(ast.parse(file.read_bytes()))
        calls = [node for node in nodes if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if isinstance(call.func, ast.Name) and call.func.id in _ARGUMENTS:
                contexts, forms = _ARGUMENTS[call.func.id]
                given = call.args[: contexts + forms]
                texts = tuple(str(text.value) for text in given if isinstance(text, ast.Constant))
                if len(texts) == len(given):
                    name = file.relative_to(_PACKAGE).as_posix()
                    yield name, texts[0] if contexts else None, texts[contexts:]


def _on_maps() -> Iterator[tuple[str, None, Forms]]:
    for file in sorted(RESOURCES.glob("*/*.map.json")):
        for district in json.loads(file.read_bytes())["districts"]:
            if "place" not in district:  # A painted map carries its own translations.
                yield file.relative_to(RESOURCES).as_posix(), None, (district["name"],)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--compile", action="store_true", help="leave the .po files as they are")
    options = parser.parse_args()
    for language in translated_languages():
        known = {key(old): old for area in AREAS for old in stored_messages(language, area)}
        for area in () if options.compile else AREAS:
            print(f"{po_file(language, area)}: {update(language, area, known)} to translate")
        mo_file(language).parent.mkdir(exist_ok=True)
        mo_file(language).write_bytes(compiled(language))


if __name__ == "__main__":
    main()
