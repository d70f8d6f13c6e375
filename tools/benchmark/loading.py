"""Measures how soon a file past a limit is refused, and how loading grows below the limits."""

import json
import random
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from io import BytesIO, StringIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from boardgames.cli import main
from boardgames.core.archives import LARGEST_ARCHIVE, MOST_FILES, Archive, zipped
from boardgames.core.game import PACK_SUFFIX
from boardgames.core.match import Match
from boardgames.core.pictures import LARGEST_PICTURE, OwnPicture
from boardgames.core.spreadsheets import LARGEST_XML, MOST_CELLS, MOST_ELEMENTS
from boardgames.core.text_files import DEEPEST
from boardgames.core.workbooks import write_workbook
from boardgames.games import new_game
from boardgames.settlers.cards import MOST_DESIGNS, MOST_FACTIONS, card_set_from_json
from boardgames.settlers.packs import check_pack, reading, standard_content, toml_text
from boardgames.settlers.packs.writing import encode_pack
from boardgames.storage.files import LARGEST_FILE
from boardgames.storage.folders import SUFFIX
from boardgames.storage.saves import MOST_VALUES, open_save, save, to_bytes
from tools.benchmark.harness import Measurement

USUAL_MOVES = 500
MID_GAME = 150
LINEAR = 12
"""The most that ten times the size may cost, with room for noise."""
PACK_HEAD = 'format = 1\nname = "Large"\ndeck = "common"\n'
_DECKS = ("common", "romans", "egyptians", "barbarians", "japanese")


class BadFile(NamedTuple):
    suffix: str
    content: bytes
    cause: str
    """A part of the message with which the file must be refused."""


def cards(count: int, more: str = "") -> str:
    """Return the text of so many cards for a pack, spread over the standard decks."""
    return "".join(
        f'[[card]]\nname = "Card {n}"\ndeck = "{_DECKS[n % len(_DECKS)]}"\nkind = "production"\n'
        f'colours = "red"\ncost = "2 wood, stone"\neffect = "food, vp"\n{more.format(n=n)}'
        for n in range(count)
    )


def past_the_limits() -> dict[str, BadFile]:
    return _saves() | _packs() | _spreadsheets() | _archives()


def faulty_throughout() -> dict[str, BadFile]:
    """Return files full of mistakes just within the limits, which are the slowest to refuse."""
    values, lines = MOST_VALUES - 10_000, toml_text.MOST_VALUES - 100
    pictures = cards(MOST_DESIGNS, 'picture = "common-hill-mill-{n}"\n')
    fields = "".join(f"field{n} = 1\n" for n in range(lines))
    return {
        "a huge draft": _changed("settlers", "position.offer", ["hut.1"] * values, "do not add up"),
        "empty tasks": _changed("settlers", "position.agenda", [{}] * (values // 2), "damaged in"),
        "unknown pictures": _pack(pictures, "Did you mean"),
        "unknown goods": _pack(cards(MOST_DESIGNS, 'raze = "wod {n}"\n'), "is not understood"),
        "unknown fields": _pack(fields, "is unknown"),
    }


def _saves() -> dict[str, BadFile]:
    def designs(count: int, copies: int) -> list[object]:
        card = {"name": "Hut", "deck": "common", "kind": "feature", "copies": copies}
        return [card | {"id": f"hut-{n}"} for n in range(count)]

    district = {"id": "reeds", "name": "Reeds", "island": "fire", "value": 1}
    nearly_all = MOST_VALUES - 10_000
    return {
        "a save too large": _save("{" + " " * LARGEST_FILE, "larger than"),
        "a save of too many values": _save("[" + "{}," * (LARGEST_FILE // 4), "values"),
        "a save a level too deep": _save("[" * (DEEPEST + 1) + "]" * (DEEPEST + 1), "too deeply"),
        "a save far too deep": _save("[" * nearly_all, "too deeply"),
        "a save with an endless number": _save("1" * 10**7, "infinite number"),
        "a position of too many values": _changed(
            "utopia", "position.deck", ["maya"] * MOST_VALUES, "values"
        ),
        "a save of too many cards": _changed(
            "settlers", "content.cards", designs(5 * MOST_DESIGNS, 1), "at most 2000"
        ),
        "a save with too large a deck": _changed(
            "settlers", "content.cards", designs(MOST_DESIGNS, 12), "at most 500"
        ),
        "a save with too large a map": _changed(
            "utopia", "content.districts", [district] * 20_000, "at most 100"
        ),
    }


def _packs() -> dict[str, BadFile]:
    faction = '[[faction]]\nname = "Folk {}"\nstyle = "roman"\nproduces = "wood"\n'
    nearly_all = toml_text.MOST_VALUES - 100
    return {
        "a pack too large": _pack("#" * reading.LARGEST_PACK, "larger than"),
        "a pack of too many values": _pack(f"a = [{'1,' * 500_000}]", "values"),
        "a pack too deep": _pack("a = " + "[" * nearly_all, "too deeply"),
        "a pack with an endless key": _pack("a." * 400_000 + "a = 1", "too deeply"),
        "a pack of too many cards": _pack(cards(nearly_all // 10), "at most 40 factions and 2000"),
        "a pack of too many factions": _pack(
            "".join(map(faction.format, range(50 * MOST_FACTIONS))), "at most 40 factions"
        ),
        "a pack with too large a deck": _pack(cards(300, "copies = 12\n"), "at most 500"),
    }


def _spreadsheets() -> dict[str, BadFile]:
    def cell(text: str) -> str:
        return f'<c t="inlineStr"><is><t>{text}</t></is></c>'

    def row(*texts: str) -> str:
        return f"<row>{''.join(map(cell, texts))}</row>"

    head, card = ("name", "kind", "cost", "effect"), ("Hut", "action", "wood", "vp")
    top, shared = row(*head) + row(*card), '<row><c t="s"><v>0</v></c></row>'
    merged = '<mergeCells><mergeCell ref="A2:XFD1048576"/></mergeCells>'
    rows = "".join(f"{','.join(line)}\n" for line in (head, *[card] * 12_000))
    return {
        "a zip bomb": _workbook(" " * 2 * reading.LARGEST_WORKBOOK, "unpacks to more"),
        "a workbook of too much XML": _workbook(" " * LARGEST_XML, "unpacks to more"),
        "a workbook of too many formats": _workbook("<row/>" * MOST_ELEMENTS, "cells and formats"),
        "a workbook of too many cells": _workbook(shared * (MOST_CELLS + 1), "filled cells"),
        "a workbook of too many cards": _workbook(row(*head) + row(*card) * 12_000, "rows"),
        "a workbook of a few cards too many": _workbook(
            row(*head) + row(*card) * (MOST_DESIGNS + 100), "at most 40 factions and 2000"
        ),
        "a workbook with a distant cell": _workbook(
            top + '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>', "lies beyond"
        ),
        "a workbook merged throughout": _workbook(top, "rows", after=merged),
        "a workbook of too many texts": _workbook(top, "filled cells", ["a"] * (MOST_CELLS + 1)),
        "a workbook that repeats a huge text": _workbook(shared * 999, "of text", ["a" * 2**23]),
        "a CSV file of too many cards": BadFile(".csv", rows.encode(), "rows"),
    }


def _archives() -> dict[str, BadFile]:
    def blank(side: int) -> bytes:
        Image.new("1", (side, side)).save(buffer := BytesIO(), "PNG")
        return buffer.getvalue()

    large = blank(7900)
    return {
        "an archive that unpacks too large": _archive([bytes(LARGEST_ARCHIVE)], "unpacks to more"),
        "an archive of too many files": _archive([b""] * MOST_FILES, "files"),
        "a photo too large": _archive([bytes(LARGEST_PICTURE + 1)], "larger than"),
        "a photo of too many pixels": _archive([blank(9000)], "megapixels"),
        "photos of too many pixels in all": _archive([large] * 40, "megapixels in all"),
    }


def _archive(pictures: Sequence[bytes], cause: str = "") -> BadFile:
    """Return a pack with a card for each picture."""
    pack = PACK_HEAD + cards(len(pictures), 'picture = "{n}.jpg"\n')
    files = {f"{n}.jpg": data for n, data in enumerate(pictures)}
    return BadFile(".zip", zipped(files | {"pack.toml": pack.encode()}), cause)


def _workbook(rows: str, cause: str, texts: Sequence[str] = (), after: str = "") -> BadFile:
    """Return a workbook whose sheet has these rows, which are XML, and these shared texts."""
    usual = Archive(write_workbook({"Cards": [["name"]]}))
    files = {name: usual.read(name, LARGEST_XML) for name in usual.names}
    space = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    sheet = f"<worksheet {space}><sheetData>{rows}</sheetData>{after}</worksheet>"
    shared = f"<sst {space}>{''.join(f'<si><t>{text}</t></si>' for text in texts)}</sst>"
    files |= {"xl/worksheets/sheet1.xml": sheet.encode(), "xl/sharedStrings.xml": shared.encode()}
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    entry = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
    files["[Content_Types].xml"] = files["[Content_Types].xml"].replace(b"</Types>", entry.encode())
    return BadFile(".xlsx", zipped(files), cause)


def _save(text: str, cause: str) -> BadFile:
    return BadFile(SUFFIX, text.encode(), cause)


def _changed(game: str, place: str, value: object, cause: str) -> BadFile:
    holder = document = json.loads(to_bytes(Match(new_game(game, seed=1))))
    del document["start"]  # Otherwise a damaged position would be rebuilt from the moves.
    *way, last = place.split(".")
    for step in way:
        holder = holder[step]
    holder[last] = value
    return _save(json.dumps(document), cause)


def _pack(text: str, cause: str) -> BadFile:
    return BadFile(PACK_SUFFIX, (PACK_HEAD + text).encode(), cause)


def measure(brief: bool) -> Iterator[Measurement]:
    repeats = 1 if brief else 7
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        yield from _refusals(folder, min(repeats, 3))
        for what, make in _GROWING.items():
            usual, tenfold = (_quickest(make(folder, times), repeats) for times in (1, 10))
            result = f"{1000 * usual:.0f} ms; {1000 * tenfold:.0f} ms ({tenfold / usual:.1f}×)"
            yield Measurement(f"Loading {what}", result, "linear", tenfold / usual <= LINEAR)


def _refusals(folder: Path, repeats: int) -> Iterator[Measurement]:
    def checks(files: dict[str, BadFile]) -> Iterator[tuple[str, float]]:
        for what, file in files.items():
            (path := folder / f"bad{file.suffix}").write_bytes(file.content)
            yield what, _quickest(partial(_refuse, ["check", str(path)], file.cause), repeats)

    picture = ["picture", "any.boardgame", "any.png", "--size", "99999x99999"]
    past = dict(checks(past_the_limits()))
    past["a picture too large"] = _quickest(partial(_refuse, picture, "is not a size"), repeats)
    measure = f"Slowest of {len(past)} refusals past a limit"
    yield Measurement(measure, _slowest(past), "under 1 s", max(past.values()) < 1)
    within = dict(checks(faulty_throughout()))
    yield Measurement(
        "Slowest refusal of a file of mistakes, just within the limits", _slowest(within)
    )


def _slowest(times: dict[str, float]) -> str:
    what = max(times, key=times.__getitem__)
    return f"{1000 * times[what]:.0f} ms ({what})"


def _refuse(command: list[str], cause: str) -> None:
    with redirect_stdout(StringIO()), redirect_stderr(told := StringIO()):
        main(command)
    if cause not in told.getvalue():
        raise RuntimeError(f"expected {cause!r}, but got {told.getvalue()!r}")


def _quickest(load: Callable[[], object], repeats: int) -> float:
    """Return the least CPU time. The files were just written, so nothing waits for the disk."""

    def once() -> float:
        card_set_from_json.cache_clear()
        began = time.process_time()
        load()
        return time.process_time() - began

    return min(once() for _ in range(repeats))


def _saved_game(folder: Path, moves: int, pack: str) -> Path:
    """Save a random game in which nobody passes while there is anything else to do."""
    (packed := folder / "pack.toml").write_text(PACK_HEAD + pack, encoding="utf-8")
    factions = ["romans", "egyptians", "barbarians", "japanese"]
    match = Match(new_game("settlers", 4, seed=1, packs=[packed], factions=factions))
    rng = random.Random(1)
    while len(match.history) < moves:
        legal = match.state.legal_moves()
        match.play(rng.choice([move for move in legal if str(move) != "pass"] or legal))
    (path := folder / "game.boardgame").unlink(missing_ok=True)
    save(match, path)
    return path


def _with_moves(folder: Path, times: int) -> Callable[[], object]:
    """No game with the standard cards lasts so long, so here each card brings many choices."""
    rich = 'kind = "action"\neffect = "6 resources"\nbonus = "common card"\nuses = 2\ncopies = 12\n'
    pack = 'replace = "common"\n' + "".join(f'[[card]]\nname = "Inn {n}"\n{rich}' for n in range(6))
    return partial(open_save, _saved_game(folder, times * USUAL_MOVES, pack))


def _with_cards(folder: Path, times: int) -> Callable[[], object]:
    more = (times - 1) * len(standard_content().cards)
    return partial(open_save, _saved_game(folder, MID_GAME, cards(more)))


def _with_bytes(folder: Path, times: int) -> Callable[[], object]:
    path = _saved_game(folder, MID_GAME, "")
    document, size = json.loads(path.read_bytes()), times * path.stat().st_size
    texts = (json.dumps(document, indent=spaces) for spaces in range(1000))
    if times > 1:
        path.write_text(next(text for text in texts if len(text) >= size), encoding="utf-8")
    return partial(open_save, path)


def _with_pack(name: str, folder: Path, times: int) -> Callable[[], object]:
    text = PACK_HEAD + cards(times * len(standard_content().cards))
    tables = reading.decode_pack(text.encode(), "pack.toml").tables
    (path := folder / name).write_bytes(encode_pack(tables, name))
    return partial(check_pack, path)


def _with_pictures(folder: Path, times: int) -> Callable[[], object]:
    """Return a check of a pack whose pictures have the size that the editor crops them to."""
    noise = (Image.effect_noise((720, 600), 8) for _picture in range(30 * times))
    pictures = [OwnPicture.of_image(image).data for image in noise]
    (path := folder / "pack.zip").write_bytes(_archive(pictures).content)
    return partial(check_pack, path)


_GROWING: dict[str, Callable[[Path, int], Callable[[], object]]] = {
    f"a save of {USUAL_MOVES} moves; of ten times as many": _with_moves,
    "a save with the standard cards; with ten times as many": _with_cards,
    "a save as written; indented to ten times the bytes": _with_bytes,
    "a pack as large as the standard cards; ten times as large": partial(_with_pack, "pack.toml"),
    "that pack as CSV; ten times as large": partial(_with_pack, "pack.csv"),
    "that pack as a workbook; ten times as large": partial(_with_pack, "pack.xlsx"),
    "an archive of 30 cards with own pictures; of ten times as many": _with_pictures,
}
