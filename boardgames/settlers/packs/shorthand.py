"""Goods, effects and triggers as one line of text, such as "1 sword or 2 vp per red (cap 3)".

The reading functions return tables for `spelling` to finish. They pass on a misspelt good or part,
for `checking` to report, and raise `ValueError` for any other text that they do not understand.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any

from boardgames.core.errors import quoted
from boardgames.core.game import Json
from boardgames.core.i18n import _
from boardgames.settlers.goods import Good, parse_goods, write_goods
from boardgames.settlers.packs import vocabulary
from boardgames.settlers.packs.fields import (
    EFFECT_PARTS,
    STANDING_PARTS,
    FieldType,
    Holds,
    field_types,
)
from boardgames.settlers.packs.vocabulary import LONGEST_TEXT, Token
from boardgames.settlers.parts import Part, Trigger

Tokens = Sequence[Token]

_DEEPEST_BRACKETS = 10
_GOODS = frozenset(Good)
_FILLERS = ("and", "gives", "filler", "times")
_UNITS = {
    "count": (Good.RESOURCE,),
    "draw": (Good.CARD,),
    "enough": (Good.CARD,),
    **dict.fromkeys(("per", "of", "target"), (Good.HOUSE, Good.CARD)),
    **dict.fromkeys(("vp", "at_least", "bonus"), (Good.VP,)),
}
"""The words that may follow a setting's value, as in "steal 2 resources"."""


@lru_cache(maxsize=512)  # Cards repeat the same few costs and gains.
def read_goods(text: str) -> str:
    """Return goods in the standard spelling, as far as their words are known.

    >>> read_goods("2 Holz und 1 Stein"), read_goods("raze token x2 + wod")
    ('2 wood, stone', '2 sword, wod')
    """
    if (standard := _standard_goods(text)) is not None:
        return standard
    found = _tokens(text.replace(";", ","))
    if _is_nothing(found):
        return ""
    items, rest = _take_goods(found)
    text = ", ".join(filter(None, (*items, _text(_skip(rest, "and")))))
    return _standard_goods(text) or text


def read_words(text: str, choices: Collection[str]) -> list[str]:
    """Return the words of a list such as "red and grey"."""
    listed = [word for word in text.split(",") if word.strip()]
    if all(vocabulary.meaning(word, choices) for word in listed):
        return listed
    if _is_nothing(found := _tokens(text)):
        return []
    named = (token for token in found if "and" not in token.meanings and token.text not in "/;")
    return [token.among(choices) or token.text for token in named]


def read_effects(text: str) -> list[Json]:
    """Return the parts of an effect.

    >>> read_effects("2 vp, then steal 2")
    [{'do': 'gain', 'goods': '2 vp'}, {'do': 'steal', 'count': 2}]
    """
    if _standard_goods(text) is not None:
        return [{"do": "gain", "goods": text}]
    return _effects(_tokens(text))


def read_standing(text: str) -> Json:
    first, *rest = _tokens(text) or [Token("", ())]
    if name := first.among(STANDING_PARTS):
        return {"do": name, **_settings(_settings_of(STANDING_PARTS[name]), rest)}
    return {"do": first.text}


def read_trigger(text: str) -> Json:
    first, *rest = _skip(_tokens(text), "when", "and", "filler") or [Token("", ())]
    if (occasion := first.among(field_types(Trigger)["on"].choices)) is None:
        return {"on": first.text}
    settings = _settings_of(Trigger)
    if occasion == "set":  # In "set of red, grey", the colours do not belong to "of".
        del settings["of"]
        rest = list(_skip(rest, "of"))
    if _starts_with(rest, "any") or (_starts_with(rest, "1") and _starts_with(rest[1:], "house")):
        rest = list(_skip(rest[1:], Good.HOUSE))  # "a location" and "any location" add nothing.
    return {"on": occasion, **_settings(settings, rest)}


def _standard_goods(text: str) -> str | None:
    try:
        return write_goods(parse_goods(text))
    except ValueError:
        return None


def _tokens(text: str) -> Tokens:
    if len(text) > LONGEST_TEXT:
        raise ValueError(
            _("it is longer than {max_length} characters").format(max_length=LONGEST_TEXT)
        )
    found = vocabulary.tokens(text)
    depths = [0, *_depths(found)]
    if depths[-1] or not 0 <= min(depths) <= max(depths) <= _DEEPEST_BRACKETS:
        raise ValueError(_("its brackets do not match, or are nested too deeply"))
    return found


def _depths(found: Tokens) -> list[int]:
    """Return how many brackets are open after each token."""
    return list(accumulate((token.text == "(") - (token.text == ")") for token in found))


def _text(found: Tokens) -> str:
    return " ".join(token.text for token in found)


def _starts_with(found: Tokens, *meanings: str) -> bool:
    return bool(found and found[0].among(meanings))


def _is_nothing(found: Tokens) -> bool:
    return len(found) == 1 and _starts_with(found, "nothing")


def _skip(found: Tokens, *meanings: str) -> Tokens:
    while _starts_with(found, *meanings):
        found = found[1:]
    return found


def _split(found: Tokens, separator: str) -> list[Tokens]:
    """Split at each separator that is not in brackets. A piece may be empty."""
    pieces: list[list[Token]] = [[]]
    for token, depth in zip(found, _depths(found), strict=True):
        if separator in token.meanings and not depth:
            pieces.append([])
        else:
            pieces[-1].append(token)
    return list(pieces)


def _take_goods(found: Tokens) -> tuple[list[str], Tokens]:
    """Return the goods at the start, each with its amount, and the tokens that follow them."""
    items: list[str] = []
    while True:
        rest = _skip(found, "and", "any")
        if (count := rest[0].number if rest else None) is not None:
            rest = _skip(rest[1:], "times")
        if not rest or (good := rest[0].among(_GOODS)) is None:
            return items, found
        found = rest[1:]
        after = _skip(found, "times")
        if count is None and after and (len(after) == 1 or _starts_with(after[1:], "and")):
            count = after[0].number  # The amount may follow, as in "wood x2".
            found = found if count is None else after[1:]
        items.append(good if count is None else f"{count} {good}")


def _effects(found: Tokens) -> list[Json]:
    if _is_nothing(found):
        return []
    priced = list(map(_priced, _split(found, "or")))
    if any(priced):
        if not any(priced[1:]):  # One price at the start is for all that follows.
            priced = [_priced(found)]
        options = [{"pay": price, "effect": _effects(rest)} for price, rest in filter(None, priced)]
        if len(options) < len(priced):
            raise ValueError(_("give each option a price; a free one starts with “pay nothing:”"))
        return [{"do": "priced_options", "options": options}]
    steps = [_split(step, "or") for step in _split(found, "then") if step]
    if any(len(options) > 1 for options in steps[:-1]):
        raise ValueError(_("put the choice in brackets, as in “(wood or stone) then steal”"))
    return [part for options in steps for part in _step(options)]


def _priced(found: Tokens) -> tuple[str, Tokens] | None:
    """Return the price and the effect of a text such as "pay gold: 2 vp"."""
    found = _skip(found, "pay")
    items, rest = ([""], found[1:]) if _starts_with(found, "nothing") else _take_goods(found)
    return (", ".join(items), rest[1:]) if items and _starts_with(rest, "gives") else None


def _step(options: list[Tokens]) -> list[Json]:
    if len(options) == 1:
        return _sequence(options[0])
    listed = [[item for item in _split(_commas(option), ",") if item] for option in options]
    if not all(listed):
        raise ValueError(_("“or” needs an option on each side"))
    if any(len(items) > 1 for items in listed):
        # "wood, stone or food" lists three options, but "2 wood, stone or vp" may mean two.
        options = [item for items in listed for item in items]
        goods = [_take_goods(option) for option in options]
        amounts = {option[0].number or 1 for option in options}
        is_plain = all(len(items) == 1 and not rest for items, rest in goods)
        if not is_plain or len(amounts) > 1 or len(listed) > 2 or len(listed[-1]) > 1:
            raise ValueError(_("a comma beside “or” is unclear; write “and” or “or” in its place"))
    return [{"do": "choose", "options": [_sequence(option) for option in options]}]


def _commas(found: Tokens) -> Tokens:
    return [Token(",", (",",)) if token.text == "," else token for token in found]


def _sequence(found: Tokens) -> list[Json]:
    """Return the parts of a list such as "gold, worker and steal". Its goods make one gain."""
    items: list[list[Token]] = []
    for item in filter(None, _split(found, "and")):
        first = item[0]
        if not items or first.text == "(" or first.number or first.among({*EFFECT_PARTS, *Good}):
            items.append(list(item))
        else:  # It goes on with the last part, as in "vp per red, max 3".
            items[-1] += [Token(",", ("and",)), *item]
    parts: list[Json] = []
    takes_more_goods = False
    for item in items:
        if _is_nothing(item) or (item[0].text == "(" and 0 not in _depths(item)[:-1]):
            parts += _effects(item[1:-1])
            takes_more_goods = False
            continue
        part = _effect(item)
        if takes_more_goods and part["do"] == "gain":
            part["goods"] = f"{parts.pop()['goods']}, {part['goods']}"
        parts.append(part)
        takes_more_goods = part["do"] == "gain" and len(part) == 2
    return parts


def _effect(found: Tokens) -> Json:
    name = found[0].among(EFFECT_PARTS)
    if name not in (None, "gain") and not (found[0].among(_GOODS) and len(found) == 1):
        return {"do": name, **_settings(_settings_of(EFFECT_PARTS[name]), found[1:])}
    items, rest = _take_goods(_skip(found, "gain"))
    if not items and name is None and found[0].number is None:
        return {"do": _text(found)}
    settings = _settings_of(EFFECT_PARTS["gain"])
    has_settings = _text(rest[:1]) == "(" or _starts_with(_skip(rest, "and"), *settings)
    if rest and not (items and has_settings):
        items, rest = [*items, _text(_skip(rest, "and"))], []
    del settings["goods"]
    return {"do": "gain", "goods": ", ".join(items), **_settings(settings, rest)}


def _settings_of(model: type[Part]) -> dict[str, FieldType]:
    fields = field_types(model).items()
    return {name: field for name, field in fields if name not in ("do", "on", "options")}


def _settings(fields: Mapping[str, FieldType], found: Tokens) -> Json:
    """Read settings such as "draw 3, deck common". A value that fits only one needs no name."""
    settings: Json = {}
    found = [token for token in found if token.text not in ("(", ")", "[", "]", "=", ".")]
    while found := _skip(found, *_FILLERS):
        unset = {name: field for name, field in fields.items() if name not in settings}
        after = _skip(found[1:], "filler")
        if found[0].number and len(after) == 1 and after[0].among(unset):
            found = [after[0], found[0]]  # The name may come last, as in "twice a round".
        if name := found[0].among(unset):
            value, rest = _take_value(unset[name], _skip(found[1:], "gives"), is_named=True)
            fitting = {name: (value, rest)} if value is not None else {}
        else:
            taken = {name: _take_value(unset[name], found, is_named=False) for name in unset}
            fitting = {name: both for name, both in taken.items() if both[0] is not None}
            if "of" in fitting:  # Only a set has colours, and it has no "of".
                fitting.pop("colours", None)
        if len(fitting) == 1:
            [(name, (settings[name], found))] = fitting.items()
        elif (last := next(reversed(settings), "")) and found[0].among(
            (last, *_UNITS.get(last, ()))
        ):
            found = found[1:]
        else:
            raise ValueError(_misplaced(found[0], fields))
    return settings


def _misplaced(token: Token, fields: Collection[str]) -> str:
    if token.among(fields):
        message = _("{word} needs one value")
    elif fields:
        message = _("{word} is not understood here. The settings are: {choices}")
    else:
        message = _("{word} is not understood here")
    return message.format(word=quoted(token.text), choices=", ".join(fields))


def _take_value(field: FieldType, found: Tokens, *, is_named: bool) -> tuple[object, Tokens]:
    """Return the value at the start, or None if there is none, and the tokens that follow it."""
    first = found[0] if found else Token("", ())
    match field.holds:
        case Holds.GOODS:
            items, rest = _take_goods(found)
            return ", ".join(items) or None, rest
        case Holds.FLAG if is_named:
            answer = first.among(("yes", "no"))
            return answer != "no", found[1:] if answer else found
        case Holds.NUMBER:
            return first.number, found[1:]
        case Holds.WORD:
            return first.among(field.choices) or (is_named and first.text) or None, found[1:]
        case Holds.WORDS:
            words = []
            while found and (word := found[0].among(field.choices)):
                words.append(word)
                found = _skip(found[1:], "and")
            return words or None, found
        case Holds.PAIRS:
            numbers = []
            while found and found[0].number is not None:
                numbers.append(found[0].number)
                found = _skip(found[1:], *_FILLERS, Good.VP)
            return [numbers[n : n + 2] for n in range(0, len(numbers), 2)] or None, found
    return None, found


# Writing. A table with mistakes may give a text that means something else, so read it back.


def write_effects(parts: Sequence[object], *, is_option: bool = False) -> str:
    """Return the parts of an effect as text.

    >>> write_effects(read_effects("vp for each red location, max 3; Holz oder Stein"))
    'vp per red (cap 3) then (wood or stone)'
    """
    texts = []
    for part in parts:
        match part:
            case {"options": list(options)}:
                text = " or ".join(map(_option_text, options))
                texts.append(f"({text})" if is_option or len(parts) > 1 else text)
            case _:
                texts.append(write_part(part, " and " if is_option else ", "))
    text = " then ".join(texts) or "nothing"
    return f"({text})" if is_option and len(parts) > 1 else text


def _option_text(option: object) -> str:
    match option:
        case {"effect": list(parts), **others}:
            price = str(others.get("pay") or "nothing").replace(", ", " and ")
            return f"pay {price}: {write_effects(parts, is_option=True)}"
    return write_effects(option, is_option=True) if isinstance(option, list) else ""


def write_part(part: object, between_goods: str = ", ") -> str:
    """Return one part of an effect, a standing ability or a trigger as text."""
    settings = dict(part) if isinstance(part, dict) else {}
    name = settings.pop("do", None) or settings.pop("on", "")
    words = [] if name == "gain" else [_value_text(name)]
    for field in ("goods", "of", "colours"):
        if field in settings:
            words.append(_value_text(settings.pop(field)).replace(", ", between_goods))
    if "per" in settings:
        words.append(f"per {_value_text(settings.pop('per'))}")
    if settings:
        named = (f"{_value_text(field)} {_value_text(settings[field])}" for field in settings)
        words.append(f"({', '.join(text.removesuffix(' yes') for text in named)})")
    return " ".join(words)


def _value_text(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(": ".join(map(str, v)) if isinstance(v, list) else str(v) for v in value)
    return str(value).replace("_", " ")
