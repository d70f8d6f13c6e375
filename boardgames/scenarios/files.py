"""The files of puzzles and challenges: those that ship with the app, and a player's own."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from pydantic import ValidationError

from boardgames.core import text_files
from boardgames.core.errors import BadInput, describe_problem
from boardgames.core.game import BadFile, Json
from boardgames.core.i18n import _
from boardgames.core.scenario import FORMAT, LONGEST_ID, OWN, Kind, Scenario, Words, as_id
from boardgames.core.toml_text import assignments, clean_text, inline, parse_toml

SUFFIX = ".toml"
LARGEST_FILE = text_files.MEGABYTE
MOST_VALUES = 30_000
MOST_MISTAKES = 20
"""Only so many mistakes are listed."""
FOLDERS = {kind: kind.folder for kind in (Kind.PUZZLE, Kind.CHALLENGE)}
_WIDTH = 100


class BadScenario(BadFile):
    """A puzzle or a challenge cannot be played, or its solutions do not solve it."""

    @classmethod
    def of(cls, path: Path, causes: Iterable[str]) -> "BadScenario":
        mistake = _("{file}: {cause}.")
        return cls([mistake.format(file=path, cause=cause.rstrip(".")) for cause in causes])


def shipped_files(kind: Kind, game: str = "*") -> list[Path]:
    """List the shipped files, each of which is `GAME/NN-name.toml`, in the order of the numbers."""
    return sorted(FOLDERS[kind].glob(f"{game}/*{SUFFIX}"))


def id_of(path: Path) -> str:
    """Return the id of a file's scenario. A shipped one keeps it when its number changes.

    >>> id_of(FOLDERS[Kind.PUZZLE] / "utopia/07-last-word.toml"), id_of(Path("mine.toml"))
    ('puzzles/utopia/last-word', 'own:mine')
    """
    game = path.parent.resolve()
    if game.parent in FOLDERS.values():
        return f"{game.parent.name}/{game.name}/{path.stem.partition('-')[2]}"
    return (OWN + path.stem.encode(errors="replace").decode())[:LONGEST_ID]


def read_scenario(path: Path) -> Scenario:
    """Read a file, or raise `BadScenario`. Its position and its solutions are not tried out."""
    try:
        return Scenario.model_validate(_read_fields(path) | {"id": id_of(path)})
    except ValidationError as error:
        raise BadScenario.of(path, problems_of(error)) from error
    except BadInput as error:
        raise BadScenario.of(path, [str(error)]) from error


@cache
def shipped_scenario(wanted: str) -> Scenario | None:
    """Return the shipped puzzle or challenge that has this id, if there is one."""
    files = (file for kind in FOLDERS for file in shipped_files(kind))
    named = (file for file in files if wanted.endswith(file.stem.partition("-")[2]))
    return next((read_scenario(file) for file in named if id_of(file) == wanted), None)


def read_title(shipped: Path) -> str:
    """Return the title in a shipped file, without the time that checking its fields would take."""
    return str(Words.model_construct(_read_fields(shipped)["title"]))


def problems_of(error: ValidationError, *within: str) -> Iterator[str]:
    """Yield each thing that pydantic found wrong, with its field. Entries count from 1."""
    for problem in error.errors()[:MOST_MISTAKES]:
        path = (str(p + 1) if isinstance(p, int) else p[:50] for p in (*within, *problem["loc"]))
        yield _("{field}: {problem}").format(
            field=".".join(path), problem=describe_problem(problem)
        )


def _read_fields(path: Path) -> Json:
    text = clean_text(text_files.read_or_refuse(path, LARGEST_FILE))
    text_files.limit_values(text, "=,[", MOST_VALUES)
    fields = parse_toml(text, given_twice=_("This field is given twice."))
    if type(version := fields.get("format")) is int:
        text_files.refuse_newer_format(version, FORMAT)
    if as_id(fields.get("kind")) not in tuple(FOLDERS):
        raise BadInput(_('it needs the line kind = "puzzle" or kind = "challenge"'))
    return fields


def write_scenario(scenario: Scenario) -> str:
    """Return the text of a scenario's file."""
    fields = scenario.dump()
    del fields["id"]
    fields["seats"] = [seat if "name" in seat else seat["player"] for seat in fields["seats"]]
    tables = [(f"[{n}]", fields.pop(n)) for n in ("options", "start", "content") if n in fields]
    if players := dict(tables).get("[start]", {}).pop("players", None):
        tables += [("[[start.players]]", player) for player in players]
    tables += [("[[star]]", star) for star in fields.pop("star", ())]
    paragraphs = [_lines(fields), *([header, *_lines(table)] for header, table in tables)]
    return "\n\n".join(map("\n".join, paragraphs)) + "\n"


def _lines(table: Json) -> Iterator[str]:
    """Yield a line for each field. A long list or table is spread over several."""
    for (name, value), line in zip(table.items(), assignments(table), strict=True):
        if isinstance(value, dict) and value and (len(line) > _WIDTH or "en" in value):
            yield from (f"{name}.{inner}" for inner in assignments(value))
        elif isinstance(value, list) and len(line) > _WIDTH:
            rows = ["   "]
            for item in map(inline, value):
                if len(rows[-1]) + len(item) + 2 > _WIDTH and rows[-1].strip():
                    rows.append("   ")
                rows[-1] += f" {item},"
            yield from (f"{name} = [", *rows, "]")
        else:
            yield line
