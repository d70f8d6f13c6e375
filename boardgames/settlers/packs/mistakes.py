"""Pydantic's findings as a pack's author needs them: one for each mistake, with its place."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from boardgames.core.game import Json
from boardgames.core.i18n import _
from boardgames.settlers import hints
from boardgames.settlers.designs import Copy, Design, Faction
from boardgames.settlers.packs.box import Pack
from boardgames.settlers.packs.spelling import Refused, plain_name
from boardgames.settlers.parts import AnyEffect, AnyStanding, Part, Trigger

Place = tuple[str | int, ...]
"""The way through a pack's tables and lists."""

PARTS: dict[str, type[Part]] = {
    get_args(part.model_fields["do"].annotation)[0]: part
    for part in get_args(AnyEffect | AnyStanding)
}
_MOST_DETAILS = 500
_TABLES: dict[str, type[Part]] = {
    "faction": Faction,
    "card": Design,
    "copies": Copy,
    "when": Trigger,
}


class Mistake(NamedTuple):
    place: Place
    text: str

    def told(self, pack: Json) -> str:
        """As in "card 3 'Mill', effect 1, goods: ..."."""
        steps: list[str] = []
        for depth, step in enumerate(self.place, 1):
            if isinstance(step, str):
                steps.append(step if step.isidentifier() else hints.quoted(step))
            elif isinstance(self.place[depth - 2], int):
                steps.append(_("part {number}").format(number=step + 1))
            else:
                steps[-1] += f" {step + 1}"
                if depth == 2 and (name := _label(_at(pack, self.place[:2]))):
                    steps[-1] += f" {hints.quoted(name)}"
        return f"{', '.join(steps)}: {self.text}" if steps else self.text


def mistakes_in(error: ValidationError, pack: Json) -> Iterator[Mistake]:
    found: dict[Place, list[ErrorDetails]] = defaultdict(list)
    for detail in error.errors(include_url=False)[:_MOST_DETAILS]:
        found[_place(detail, pack)].append(detail)
    # A list is not also too short for the bad entry in it, nor a field missing if it is misspelt.
    echoes = {place[:end] for place in found for end in range(len(place))}
    misspelt = {
        (*place[:-1], hints.nearest(place[-1], _fields_beside(place, pack)))
        for place, (detail, *_others) in found.items()
        if detail["type"] == "extra_forbidden"
    }
    for place, details in found.items():
        if details[0]["type"] == "extra_forbidden":
            text = hints.unknown(place[-1], _fields_beside(place, pack))
            yield Mistake(place[:-1], _("the field {mistake}").format(mistake=text))
        elif details[0]["type"].startswith("union_tag"):
            yield Mistake((*place, "do"), _explain(details))
        elif place not in echoes and not (details[0]["type"] == "missing" and place in misspelt):
            yield Mistake(place, _explain(details))


def _label(entry: object) -> object:
    return (plain_name(entry) or entry.get("id")) if isinstance(entry, dict) else None


def _at(value: Any, place: Place) -> Any:
    for step in place:
        value = value[step]
    return value


def _place(detail: ErrorDetails, pack: Json) -> Place:
    """Pydantic's location, without the labels that it adds for the members of a union."""
    place: list[str | int] = []
    value: Any = pack
    tag = None
    for step in detail["loc"]:
        is_key = isinstance(value, dict) and step in value
        is_index = isinstance(value, list) and isinstance(step, int) and step < len(value)
        if step == tag:
            tag = None
        elif is_key or is_index:
            place.append(step)
            value = value[step]
            tag = value.get("do") if isinstance(value, dict) else None
    if detail["type"] == "missing" and isinstance(value, dict):
        place.append(detail["loc"][-1])
    return tuple(place)


def _fields_beside(place: Place, pack: Json) -> list[str]:
    holders = [step for step in place[:-1] if isinstance(step, str)]
    if not holders:
        return list(Pack.model_fields)
    model = _TABLES.get(holders[-1]) or PARTS[_at(pack, place[:-1])["do"]]
    return list(model.model_fields)


def _explain(details: list[ErrorDetails]) -> str:
    """Several come from the members of a union, of which the one of the right type says most."""
    detail = min(details, key=lambda detail: detail["type"].endswith("_type"))
    value, context = detail["input"], detail.get("ctx", {})
    if isinstance(value, Refused):
        return value.reason
    match detail["type"]:
        case "value_error":
            return str(context["error"])
        case "union_tag_invalid":
            return hints.unknown(context["tag"], _choices(context["expected_tags"]))
        case "enum" | "literal_error":
            expected = " ".join(other.get("ctx", {}).get("expected", "") for other in details)
            return hints.unknown(value, _choices(expected))
        case other:
            return _plain_words(other).format(**context)


def _choices(listed: str) -> list[str]:
    """Out of pydantic's "'a', 'b' or 3"."""
    return re.findall(r"(?<=')\w+(?=')|\d+", listed)


def _plain_words(problem: str) -> str:
    if problem.startswith("int_"):
        return _("it must be a whole number")
    if problem.startswith("bool_"):
        return _("it must be true or false")
    if problem.startswith("model_"):
        return _("it must be a table of fields")
    return {
        "missing": _("something is missing here"),
        "union_tag_not_found": _("something is missing here"),
        "greater_than_equal": _("it must be at least {ge}"),
        "less_than_equal": _("it must be at most {le}"),
        "too_short": _("it needs at least {min_length}"),
        "too_long": _("at most {max_length} can stand here"),
        "string_too_short": _("it is empty"),
        "string_pattern_mismatch": _("it is empty"),  # any other text has been made an id
        "string_too_long": _("it is longer than {max_length} letters"),
        "string_type": _("it must be text in quotes"),
        "tuple_type": _("it must be a list in [brackets]"),
    }.get(problem, _("this cannot stand here"))
