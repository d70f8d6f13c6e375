"""Reading and writing map files: `NAME.map.json`, or a zip archive with one and its photo."""

import json
import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple
from unicodedata import normalize

from pydantic import ValidationError

from boardgames.core import archives, pictures, text_files
from boardgames.core.errors import BadInput, FileError, cause_of, describe_problem
from boardgames.core.game import MAP_SUFFIX, BadMap, Json
from boardgames.core.i18n import _, as_text, folded
from boardgames.core.pictures import OwnPicture
from boardgames.utopia.map import RANDOM, District, Map, MapDraft, Photo, own_id, standard_map
from boardgames.utopia.playability import all_problems

LARGEST_MAP = text_files.MEGABYTE
_MOST_VALUES = 20_000
_LONGEST_PHOTO_SIDE = 3000
_TEXT = r'("(?:\\.|[^"\\\n])*"?)'
_COMMENT = re.compile(rf"{_TEXT}|(?://|#)[^\n]*|/\*(?s:.*?)(?:\*/|\Z)")
_LAST_COMMA = re.compile(rf"{_TEXT}|,(?=\s*[]}}])")
_SPELLINGS = {"sea_neighbors": "sea_neighbours"}


class MapFile(NamedTuple):
    draft: MapDraft
    photo: OwnPicture | None = None
    """The photo that came with the map in an archive."""


def read_draft(path: Path) -> MapFile:
    """Read a map that need not be playable. Raises `BadMap` or `FileError`."""
    try:
        data = text_files.read_bytes(path, archives.LARGEST_ARCHIVE)
        return _unpack(archives.Archive(data)) if archives.is_archive(data) else _decode(data)
    except OSError as error:
        message = _("Cannot read {file}: {cause}.")
        raise FileError(message.format(file=path, cause=cause_of(error))) from error
    except BadInput as error:
        causes = error.mistakes if isinstance(error, BadMap) else [str(error)]
        message = _("Cannot open {file}: {cause}.")
        raise BadMap([message.format(file=path, cause=cause) for cause in causes]) from error


def read_map(path: Path) -> tuple[Map, OwnPicture | None]:
    """Read a playable map and the photo that came with it. Raises `BadMap` or `FileError`."""
    draft, photo = read_draft(path)
    if found := all_problems(draft):
        message = _("{file} cannot be played. {problem}")
        raise BadMap([message.format(file=path, problem=problem.text) for problem in found])
    return Map(**dict(draft)), photo


def encode_map(draft: MapDraft) -> bytes:
    """Return the bytes of a map file, with one line for each district and each link."""

    def written(value: object) -> str:
        if isinstance(value, list) and value and not isinstance(value[0], int):
            return "[\n    " + ",\n    ".join(map(_on_one_line, value)) + "\n  ]"
        return _on_one_line(value)

    fields = (f'  "{name}": {written(value)}' for name, value in draft.dump().items())
    return ("{\n" + ",\n".join(fields) + "\n}\n").encode()


def encode_archive(draft: MapDraft, photo: OwnPicture) -> bytes:
    """Return the bytes of a zip archive with a map and its photo, to pass on."""
    photo = photo.to_pass_on(_LONGEST_PHOTO_SIDE)
    is_played_on = draft.photo is not None and draft.photo.played_on
    draft = draft.model_copy(update={"photo": Photo(picture=photo.id, played_on=is_played_on)})
    files = {draft.id + MAP_SUFFIX: encode_map(draft), f"{draft.id}.jpg": photo.data}
    return archives.zipped(files)


def id_for(name: str) -> str:
    """Return an id that resembles a name, or "" if the name has no Latin letter.

    >>> id_for("2. Große Mühle")
    'grosse_muhle'
    """
    return "_".join(re.findall("[a-z0-9]+", folded(name))).lstrip("0123456789_")[:30]


def _on_one_line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _unpack(archive: archives.Archive) -> MapFile:
    texts = [name for name in archive.names if ".json" in PurePosixPath(name.lower()).suffixes]
    photos = [name for name in archive.names if name.lower().endswith(pictures.SUFFIXES)]
    if len(texts) != 1:
        message = _("it must hold exactly one map, whose name ends in {suffix}")
        raise BadInput(message.format(suffix=MAP_SUFFIX))
    if len(photos) > 1:
        raise BadInput(_("it holds more than one picture, and a map has only one photo"))
    photo = None
    for name in photos:
        data = archive.read(name, pictures.LARGEST_PICTURE)
        try:
            (photo := OwnPicture.of_bytes(data)).require_whole()
        except BadInput as error:
            message = _("its photo {name} cannot be used: {cause}")
            raise BadInput(message.format(name=as_text(name), cause=error)) from error
    return _decode(archive.read(texts[0], LARGEST_MAP), photo)


def _decode(data: bytes, photo: OwnPicture | None = None) -> MapFile:
    if len(data) > LARGEST_MAP:
        raise BadInput(_("it is larger than {n} MB").format(n=LARGEST_MAP // text_files.MEGABYTE))
    text = text_files.decode(data)
    text_files.limit_values(text, ",[{", _MOST_VALUES)
    for pattern in (_COMMENT, _LAST_COMMA):  # Spaces keep the lines and columns as they are.
        text = pattern.sub(lambda found: found[1] or re.sub(".", " ", found[0]), text)
    fields = _fields_of(text_files.parse(text, text_files.parse_json_text))
    if not isinstance(fields, dict) or "districts" not in fields:
        raise BadInput(_('it is not a map, as it has no "districts"'))
    fields = _tidied(fields, photo)
    try:
        return MapFile(MapDraft.model_validate(fields), photo)
    except ValidationError as error:
        raise BadMap(list(dict.fromkeys(_mistakes(error, fields)))) from error


def _fields_of(value: object) -> object:
    """Spell the names of an object's fields as the model does, and leave out the empty ones."""
    if not isinstance(value, dict):
        return value
    names = (re.sub(r"[\s-]+", "_", name.strip().lower()) for name in value)
    pairs = zip(names, value.values(), strict=True)
    return {_SPELLINGS.get(name, name): item for name, item in pairs if item is not None}


def _tidied(fields: Json, photo: OwnPicture | None) -> Json:
    """Fill in what a map may leave out, and read ids and names however they are typed."""
    usual = {"streets": [], "bridges": [], "sea_neighbours": standard_map().sea_neighbours}
    is_id_stated, fields = "id" in fields, usual | _with_id(fields)
    # A copy of a shipped map's file keeps its id, and counts as that map until it is changed.
    if not is_id_stated or fields["id"] == RANDOM:
        fields["id"] = own_id(fields.get("id", "map"))
    for name in usual:
        if isinstance(links := fields[name], list):
            fields[name] = [[*map(_id, link)] if isinstance(link, list) else link for link in links]
    if isinstance(districts := fields["districts"], list):
        fields["districts"] = [
            _tidied_district(district) if isinstance(district, dict) else district
            for district in map(_fields_of, districts)
        ]
    if photo is not None:
        fields.setdefault("photo", {"played_on": True})
    if isinstance(stated := _fields_of(fields.get("photo")), dict):
        fields["photo"] = stated | ({"picture": photo.id} if photo else {})
    return fields


def _tidied_district(fields: Json) -> Json:
    fields = _with_id(fields)
    if "island" in fields:
        fields["island"] = _id(fields["island"])
    if isinstance(place := fields.get("place"), list):
        fields["place"] = [round(n) if isinstance(n, float) and abs(n) < 1e6 else n for n in place]
    return fields


def _with_id(fields: Json) -> Json:
    """Tidy the name and the id of a map or a district. Without an id, the name gives one."""
    if isinstance(name := fields.get("name"), str):
        fields["name"] = " ".join(normalize("NFC", name).split())
    if "id" in fields:
        fields["id"] = _id(fields["id"])
    elif isinstance(name, str) and id_for(name):
        fields["id"] = id_for(name)
    return fields


def _id(value: object) -> object:
    """Return the id that a typed word stands for. A well-formed id stays as it is."""
    if not isinstance(value, str) or re.fullmatch("[a-z0-9_]+", value):
        return value
    return id_for(value) or value


def _mistakes(error: ValidationError, fields: Json) -> Iterator[str]:
    for problem in error.errors():
        place, text = problem["loc"], describe_problem(problem)
        if problem["type"] == "extra_forbidden":
            within = {"districts": District.model_fields, "photo": Photo.model_fields}
            known = within.get(str(place[0]), MapDraft.model_fields)
            text = _unknown_field(str(place[-1]), list(known))
        elif problem["type"] == "string_pattern_mismatch":
            text = _wrong_spelling(place)
        elif problem["type"] in ("missing", "too_long") and len(place) > 1:
            if "place" in place:
                text = _("give two numbers, such as [700, 400]")
            elif place[0] in ("streets", "bridges", "sea_neighbours"):
                text = _("give exactly two ends")
        yield _("{field}: {problem}").format(field=_describe_place(place, fields), problem=text)


def _unknown_field(name: str, known: list[str]) -> str:
    if close := get_close_matches(name[:50], known, n=1):
        return _('there is no such field. Did you mean "{name}"?').format(name=close[0])
    return _("there is no such field")


def _wrong_spelling(place: tuple[int | str, ...]) -> str:
    if "photo" in place:
        return _("put the photo into a zip archive with the map, or choose it in the map editor")
    if "translations" in place:
        return _('name each language by its code, such as "de"')
    return _("an id has up to 30 small letters, digits and underscores, and begins with a letter")


def _describe_place(place: tuple[Any, ...], fields: Json) -> str:
    """Return a place in the file. Entries are counted from 1, and a district has its name."""
    field, *within = place
    words = [str(field)[:50]]
    if within and isinstance(number := within[0], int) and isinstance(fields[field], list):
        entry = fields[field][number]
        words.append(_("entry {n}").format(n=number + 1))
        if isinstance(entry, dict) and isinstance(name := entry.get("name"), str):
            words[-1] += f" ({name[:50]})"
    return as_text(", ".join([*words, *(part[:50] for part in within if isinstance(part, str))]))
