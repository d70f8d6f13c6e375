"""What the card editor needs to know about a field of a pack, beyond its type."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from boardgames.core.i18n import N_

Fields = Mapping[str, Any]
"""The fields of a card or a part as a pack writes them, with the `kind` and `deck` of the card."""


@dataclass(frozen=True, eq=False)
class Label:
    """Stands in a field's `Annotated`, where pydantic ignores it. Mark its texts with `N_`."""

    text: str
    choices: Mapping[Any, str] = field(default_factory=dict)
    """The words for the field's fixed values, and for None. Colours and goods have their own."""
    applies: Callable[[Fields], object] = lambda _fields: True
    """Returns whether the field fits those beside it. If it does not, it is not offered."""
    is_needed: bool = False
    """True if the field gets a value as soon as it applies, although it has a default."""
    is_set: bool = False
    """True if naming a good or a colour twice would mean nothing."""
    is_shown: bool = True
    """False if the control speaks for itself, so that only a screen reader says the text."""
    item: str = N_("Part {n}")
    """What an item is called, if the field is a list."""
    add: str = N_("Add an effect")
