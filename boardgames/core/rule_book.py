"""The rules in words: Markdown under `resources/rules`, of which each game reads its own part.

| Written | Means |
|---|---|
| `## Title {#id}`, `### Title {#id}` | A chapter, and a section of it. `[Text](#id)` leads there |
| `{full !players=1} Text` | A paragraph or list item that holds only if all of these do |
| `{#id peaceful}` | The same for a whole chapter or section |
| `![Caption](name "Label | Label")` | One of the game's illustrations, and the words in it |
| `<end_score=50>` | A number that a house rule may change, with its usual value |
| `Text †` | A ruling. The chapter `#rulings` gathers them |
"""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from boardgames.core.game import RULE_SETS
from boardgames.core.i18n import SOURCE_LANGUAGE, language
from boardgames.core.package import RESOURCES

Conditions = tuple[str, ...]
"""Rule sets, variants or player counts such as `players=2`. A leading `!` negates one."""


class Edition(NamedTuple):
    """Which rules of a game hold. Away from a table, players and variants are left open."""

    game: str
    rules: str
    players: int | None = None
    variants: tuple[str, ...] = ()
    numbers: tuple[tuple[str, int], ...] = ()
    """The value of each number that a house rule may change."""

    def meets(self, conditions: Conditions) -> bool:
        """Return whether a passage with these conditions applies to this edition.

        >>> Edition("utopia", "full", 3).meets(("full", "!players=2"))
        True
        >>> Edition("utopia", "full").meets(("players=2",))
        True
        """
        facts = {self.rules, f"players={self.players}", *self.variants}
        settled = (c for c in conditions if self.players or c.lstrip("!") in RULE_SETS)
        return all((c.lstrip("!") in facts) != c.startswith("!") for c in settled)


FOLDER = RESOURCES / "rules"
RULINGS = "rulings"
DAGGER = "†"

_BLOCK = re.compile(r"\n\n|\n(?=- )")
_HEADING = re.compile(r"(#{2,3}) (.+) \{#(.+)\}")
_PASSAGE = re.compile(r"(- )?(?:\{(.+?)\} )?(.+)", re.DOTALL)
_NUMBER = re.compile(r"<(\w+)=(\d+)>")
_FIGURE = re.compile(r'!\[(.*)\]\((\S+)(?: "(.+)")?\)')


class Figure(NamedTuple):
    name: str
    labels: tuple[str, ...]


class Passage(NamedTuple):
    """A paragraph, a table, a list item, or a figure with its caption."""

    text: str
    conditions: Conditions = ()
    is_item: bool = False
    figure: Figure | None = None

    @property
    def is_ruling(self) -> bool:
        return self.text.endswith(DAGGER)


class Section(NamedTuple):
    id: str
    title: str
    opens_chapter: bool
    conditions: Conditions
    passages: tuple[Passage, ...]


Chapter = tuple[Section, ...]
"""A chapter of the book. Its first section carries the chapter's title."""


def book_file(name: str, spoken: str) -> Path:
    return FOLDER / spoken / f"{name}.md"


def read(file: Path, numbers: Iterable[tuple[str, int]] = ()) -> list[Chapter]:
    """Parse a whole rule book, with the passages of every edition."""
    values, text = dict(numbers), file.read_text(encoding="utf-8").strip()
    text = _NUMBER.sub(lambda number: str(values.get(number[1], number[2])), text)
    _title, *blocks = _BLOCK.split(text)
    chapters: list[list[Section]] = []
    for block in blocks:
        if heading := _HEADING.fullmatch(block):
            name, *conditions = heading[3].split()
            section = Section(name, heading[2], heading[1] == "##", tuple(conditions), ())
            if section.opens_chapter:
                chapters.append([])
            chapters[-1].append(section)
        else:
            section = chapters[-1][-1]
            chapters[-1][-1] = section._replace(passages=(*section.passages, _passage(block)))
    return [tuple(chapter) for chapter in chapters]


def rule_book(edition: Edition) -> list[Chapter]:
    chapters = _as_in(edition, edition.game)
    rulings = tuple(_rulings(section for chapter in chapters for section in chapter))
    return [chapter + rulings if chapter[0].id == RULINGS else chapter for chapter in chapters]


def summary(edition: Edition) -> list[Section]:
    """Return the sections of the summary card."""
    return [chapter[0] for chapter in _as_in(edition, f"{edition.game}-summary")]


def _passage(block: str) -> Passage:
    found = _PASSAGE.fullmatch(block)
    assert found is not None
    bullet, conditions, text = found.groups("")
    figure = None
    if shown := _FIGURE.fullmatch(text):
        text, name, labels = shown.groups("")
        figure = Figure(name, tuple(labels.split(" | ")) if labels else ())
    return Passage(text, tuple(conditions.split()), bool(bullet), figure)


def _as_in(edition: Edition, name: str) -> list[Chapter]:
    def cut(section: Section) -> Section:
        passages = (each for each in section.passages if edition.meets(each.conditions))
        return section._replace(passages=tuple(passages))

    file = book_file(name, language())
    return [
        tuple(cut(section) for section in chapter if edition.meets(section.conditions))
        for chapter in read(
            file if file.exists() else book_file(name, SOURCE_LANGUAGE), edition.numbers
        )
        if edition.meets(chapter[0].conditions)
    ]


def _rulings(sections: Iterable[Section]) -> Iterator[Section]:
    """Yield the rulings, each under a heading that links to the section where it applies."""
    for section in sections:
        texts = [p.text.removesuffix(DAGGER).rstrip() for p in section.passages if p.is_ruling]
        if texts:
            title, passages = f"[{section.title}](#{section.id})", map(Passage, texts)
            yield Section(f"{RULINGS}-{section.id}", title, False, (), tuple(passages))
