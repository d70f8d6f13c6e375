"""Saves, settings and packs as editors, tools and other systems leave them."""

import json
from pathlib import Path

import pytest

from boardgames import Match, load, new_game, save
from boardgames.bots.bot import choose
from boardgames.cli import main
from boardgames.core.errors import BadInput
from boardgames.core.rng import Rng
from boardgames.core.seats import Colour, Seat
from boardgames.storage.files import read_entries

STORED = Path(__file__).parents[1] / "saves"
PACK = STORED / "settlers-format-1.toml"
SEATS = (Seat(Colour.RED, name="Zoë „Fluß“"), Seat(Colour.BLUE, name="Éowyn €"))
ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("game", ["utopia", "settlers"])
def test_a_save_means_the_same_in_any_encoding(folder, game, encoding):
    save(match := Match(new_game(game, seed=1), SEATS), file := folder / "evening.boardgame")
    file.write_text(file.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert (load(file).seats, load(file).state) == (SEATS, match.state)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_other_json_means_the_same_in_any_encoding(folder, encoding):
    (folder / "settings.json").write_text('{"name": "Müller"}', encoding=encoding)
    assert read_entries(folder / "settings.json") == {"name": "Müller"}


def reordered(value, backwards):
    if isinstance(value, dict):
        return {key: reordered(value[key], backwards) for key in sorted(value, reverse=backwards)}
    return [reordered(item, backwards) for item in value] if isinstance(value, list) else value


def played_on(path):
    """Return the history of a save after the computer has played on in it."""
    match, rng = load(path), Rng.seeded(1)
    for move in range(24):
        if not (state := match.state).is_over:
            level = "random" if move % 8 else "normal"
            match.play(choose(level, state.view(state.to_move), rng))
    return [(played.move, played.events) for played in match.history]


@pytest.mark.parametrize("name", ["settlers-mid-choice", "settlers-solo", "utopia-mid-privilege"])
def test_a_save_plays_on_the_same_with_its_keys_in_any_order(folder, name):
    stored = load(STORED / f"{name}.boardgame")
    save(Match(stored.state), file := folder / "evening.boardgame")  # No replay mends the order.
    expected, document = played_on(file), json.loads(file.read_bytes())
    for backwards in (False, True):
        file.write_text(json.dumps(reordered(document, backwards), indent="\t"))
        assert played_on(file) == expected


@pytest.mark.parametrize("name", ["Вечер", "夜の試合", "مساء", "e\u0301 & 🎲 {0} %s"])
def test_names_and_paths_may_be_in_any_script(folder, capsys, name):
    (folder / name).mkdir()
    pack, file = folder / name / f"{name}.toml", folder / name / f"{name}.boardgame"
    pack.write_text(PACK.read_text(encoding="utf-8").replace("Toll Chain", name), encoding="utf-8")
    seats = (Seat(Colour.RED, name=name), Seat(Colour.BLUE))
    save(match := Match(new_game("settlers", seed=1, packs=[pack]), seats), file)
    assert (load(file).seats, load(file).state) == (seats, match.state)
    assert (main(["check", str(pack)]), main(["check", str(file)])) == (0, 0)
    assert name in capsys.readouterr().out


NOT_UNICODE = {
    "mixed": (
        "# Mühle\n".encode() + "# Müller".encode("cp1252"),
        "not saved as UTF-8 (see line 2)",
    ),
    "Cyrillic": ("#\n#\n# Мельница".encode("cp1251"), "not saved as UTF-8 (see line 3)"),
    "Western": ("# Müller".encode("cp1252"), "save it with the encoding UTF-8"),
    "half a character": ("{}".encode("utf-16")[:-1], "it is not a text file"),
}


@pytest.mark.parametrize(("content", "cause"), NOT_UNICODE.values(), ids=NOT_UNICODE)
@pytest.mark.parametrize("name", ["evening.boardgame", "pack.toml"])
def test_no_encoding_is_guessed(folder, capsys, name, content, cause):
    (folder / name).write_bytes(content)
    assert main(["check", str(folder / name)]) == 2
    assert cause in capsys.readouterr().err


def test_a_field_may_be_repeated_but_not_contradicted(match, file):
    text = file.read_text(encoding="utf-8")
    file.write_text(text.replace('"seed": 7', '"seed": 7, "seed": 7'), encoding="utf-8")
    assert load(file).state == match.state
    file.write_text(text.replace('"seed": 7', '"seed": 8, "seed": 7'), encoding="utf-8")
    with pytest.raises(BadInput, match="the field 'seed' is given twice"):
        load(file)


def test_a_central_european_pack_is_refused_with_the_cause_and_the_cure(cases, capsys):
    assert main(["check", str(cases / "central-european.toml")]) == 2
    error = capsys.readouterr().err
    assert "it is not saved as UTF-8 (see line" in error
    assert "Open it in a text editor, and save it with the encoding UTF-8" in error
