"""Write the rules in `docs/` from the English rule books, which are their source."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from boardgames.core.game import RULE_SETS, rule_set_title
from boardgames.core.i18n import SOURCE_LANGUAGE
from boardgames.core.rule_book import DAGGER, RULINGS, Conditions, Passage, book_file, read
from boardgames.games import GAMES

DOCS = Path(__file__).parents[1] / "docs"
END = "<!-- The rules end here. -->"
"""Whatever follows this line on a page is written by hand and kept."""


def page(game: str) -> str:
    """Return a game's page, with both rule sets and without the figures."""
    source = book_file(game, SOURCE_LANGUAGE)
    sections = [section for chapter in read(source) for section in chapter]
    anchors = {section.id: _anchor(section.title) for section in sections}
    blocks = [
        f"# {GAMES[game].title}",
        f"<!-- `python -m tools.rule_pages` makes this from resources/rules/en/{source.name}. -->",
    ]
    for section in sections:
        blocks.append(f"{'##' if section.opens_chapter else '###'} {section.title}")
        blocks += _blocks(section.passages)
        if section.id == RULINGS:
            blocks.append(f"On this page, each is marked {DAGGER} where it applies.")
    rules = re.sub(r"\(#(.+?)\)", lambda link: f"(#{anchors[link[1]]})", "\n\n".join(blocks))
    _old, kept = (DOCS / f"{game}.md").read_text(encoding="utf-8").split(END)
    return f"{rules}\n\n{END}{kept}"


def _anchor(title: str) -> str:
    """Return the anchor that GitHub gives a heading."""
    return re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")


def _blocks(passages: tuple[Passage, ...]) -> Iterator[str]:
    said: Conditions = ()
    for is_list, group in groupby((p for p in passages if not p.figure), lambda p: p.is_item):
        run = list(group)
        if is_list:
            yield "\n".join(f"- {_text(item, said)}" for item in run)
        else:
            yield from (_text(paragraph, ()) for paragraph in run)
            said = run[-1].conditions


def _text(passage: Passage, said: Conditions) -> str:
    """Return a passage with its rule set named, unless it or its lead-in has `said` that."""
    titles = (rule_set_title(r) for r in RULE_SETS if r in passage.conditions and r not in said)
    names = "".join(f"*{title}:* " for title in titles if title.lower() not in passage.text)
    quote = "> " if passage.text.startswith("> ") else ""
    return f"{quote}{names}{passage.text.removeprefix(quote)}"


def main() -> None:
    for game in GAMES:
        (DOCS / f"{game}.md").write_text(page(game), encoding="utf-8")


if __name__ == "__main__":
    main()
