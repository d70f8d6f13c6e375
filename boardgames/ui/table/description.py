"""What lies on a table, read out for those who do not see it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import reduce
from itertools import groupby

from boardgames.core.descriptions import Fact, FactGroup, one_line
from boardgames.core.state import Move
from boardgames.ui.render.picture import Group, Text
from boardgames.ui.table.sprite import Key, Sprite, Tip


class TableDescription(ABC):
    """Of one view."""

    @abstractmethod
    def sections(self) -> Iterator[FactGroup]:
        """All that lies open. Empty sections are left out of the list."""

    def result_of(self, move: Move) -> str:
        """What a legal move would cost and bring, as far as its own words do not say so."""
        return ""

    def piece(self, key: Key) -> Fact | None:
        """For a piece whose tip relies on its picture or its place. None if the tip will do."""
        return None


def fact_of(tip: Tip) -> Fact:
    return Fact(tip.title, one_line(tip.text))


def fact_on(sprite: Sprite) -> Fact:
    """Its tip, or else what is printed on it."""
    return Fact(printed_on(sprite)) if sprite.tip is None else fact_of(sprite.tip())


def printed_on(sprite: Sprite) -> str:
    """Rows in one type are a paragraph."""
    runs = groupby(_texts(sprite.picture.group), key=lambda row: (row.face, row.size))
    return reduce(spoken, (one_line(*(row.text for row in rows)) for _type, rows in runs), "")


def spoken(text: str, detail: str) -> str:
    """A reader pauses at a full stop, but not between a title and its text.

    >>> spoken("Kilns", "Nobody stands here."), spoken("Pass.", "It is final."), spoken("Undo", "")
    ('Kilns. Nobody stands here.', 'Pass. It is final.', 'Undo')
    """
    needs_stop = text and detail and text[-1] not in ".!?…:"
    return one_line(f"{text}." if needs_stop else text, detail)


def _texts(group: Group) -> Iterator[Text]:
    for layer in group.layers:
        if isinstance(layer, Group):
            yield from _texts(layer)
        elif isinstance(layer, Text):
            yield layer
