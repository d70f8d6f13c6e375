"""Which language is spoken, and what must not depend on it."""

import json
import shlex
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QLocale

import boardgames
from boardgames.cli import main
from boardgames.core import i18n
from boardgames.core.i18n import SYSTEM, number, percent, resolved
from boardgames.storage.folders import settings_file
from boardgames.storage.save_index import Summary
from boardgames.storage.settings import change_settings

SAVES = Path(__file__).parent / "saves"
SAVE = shlex.quote(str(SAVES / "utopia-finished.boardgame"))


@pytest.fixture
def system(monkeypatch):
    def system(**variables):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.setenv(name, variables.get(name, ""))
        return resolved(SYSTEM)

    monkeypatch.setattr(i18n, "desktop_languages", [])
    return system


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Give a function that runs a command and returns all that it prints."""
    monkeypatch.chdir(tmp_path)

    def run(line):
        main(shlex.split(line))
        return "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("variables", "spoken"),
    [
        *(({"LANG": name}, "de") for name in ("de", "de_DE.UTF-8", "de_AT@euro", "de_CH")),
        *(({"LANG": name}, "en") for name in ("", "C", "C.UTF-8", "fr_FR", "en_DE", "../de")),
        ({"LANGUAGE": "en:de", "LANG": "de_DE"}, "en"),
        ({"LANGUAGE": "fr:de_CH:en"}, "de"),
        ({"LC_ALL": "C", "LC_MESSAGES": "de_DE", "LANG": "de_DE"}, "en"),
        ({"LC_ALL": "C", "LANGUAGE": "de", "LANG": "de_DE"}, "en"),
        ({"LC_ALL": "C.UTF-8", "LANGUAGE": "de"}, "de"),
        ({"LC_MESSAGES": "de_DE", "LANG": "en_GB"}, "de"),
    ],
)
def test_the_language_of_the_system(system, variables, spoken):
    assert system(**variables) == spoken


@pytest.mark.parametrize("platform", ["win32", "darwin"])
@pytest.mark.parametrize(
    ("listed", "word"),
    [(["fr-CH", "de-Latn-CH", "en"], "Aufruf"), (["fr"], "usage"), ([], "usage")],
)
def test_windows_and_macos_are_asked_for_their_languages(
    system, run, monkeypatch, platform, listed, word
):
    monkeypatch.setattr("boardgames.cli.sys", SimpleNamespace(platform=platform, stdout=None))
    monkeypatch.setattr(QLocale, "system", lambda: SimpleNamespace(uiLanguages=lambda: listed))
    system()
    assert run("--help").startswith(word)
    system(LANG="en")
    assert run("--help").startswith("usage")


@pytest.mark.parametrize(
    ("name", "spoken"),
    [("pt_BR.UTF-8", "pt_BR"), ("pt-br", "pt_BR"), ("pt_PT", "pt"), ("pt", "pt")],
)
def test_a_regional_catalogue_is_preferred_to_that_of_its_language(
    system, monkeypatch, tmp_path, name, spoken
):
    for language in ("pt", "pt_BR"):
        (folder := tmp_path / language / "LC_MESSAGES").mkdir(parents=True)
        (folder / "boardgames.mo").touch()
    monkeypatch.setattr(i18n, "LOCALES", tmp_path)
    assert system(LANG=name) == spoken


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--lang de --help", "Aufruf: boardgames [-h] [--lang {en,de}]"),
        ("--help --lang=de", "Optionen:"),
        ("picture -h --lang de", "zeigt diese Hilfe"),
        (f"--lang de check {SAVE}", "Startwert"),
        (f"check {SAVE} --lang de", "Startwert"),
        ("--lang de chek", "Meinst du 'check'?"),
        ("check --lang de", "es fehlt: DATEI"),
        ("check a b --lang de", "nicht verstanden: b"),
        ("check a --lang de --pack", "Argument --pack: der Wert fehlt"),
        ("--lang de --desktop=yes", "nimmt keinen Wert"),
        ("new utopia --rules none --lang de", "'none' gibt es nicht"),
        ("check lost --lang de", "lost lässt sich nicht lesen: Datei oder Ordner nicht gefunden."),
        ("simulate utopia --seats random,random --games 1 --lang de", "1,0"),
    ],
)
def test_a_command_speaks_german_wherever_it_is_asked_to(run, line, words):
    assert words in run(line)
    assert not settings_file().exists()


def test_the_option_outranks_the_setting_which_outranks_the_system(run, speak):
    speak("de")
    assert "'xx' gibt es nicht" in run("--lang xx")
    change_settings(language="en")
    assert run("--help").startswith("usage")
    assert run("--help --lang de").startswith("Aufruf")
    assert run("--help").startswith("usage")


def test_a_command_leaves_damaged_settings_for_the_window_to_tell_of(run, home):
    home.mkdir()
    settings_file().write_text(damaged := '{"language": "de", "speed": "warp"}')
    assert run("--help").startswith("Aufruf")
    assert settings_file().read_text() == damaged


def test_a_damaged_save_is_explained_in_german(run, tmp_path):
    stored = json.loads((SAVES / "utopia-finished.boardgame").read_bytes())
    (tmp_path / "odd").write_text(json.dumps(stored | {"seed": None}))
    assert "seed: Erwartet wird eine ganze Zahl" in run("check odd --lang de")


@pytest.mark.parametrize("game", ["utopia", "settlers"])
def test_json_saves_and_summaries_are_the_same_in_any_language(speak, capsys, tmp_path, game):
    def results(language):
        speak(language)
        main(shlex.split(f"simulate {game} --seats random,random --games 1 --seed 5 --json"))
        match = boardgames.Match(boardgames.new_game(game, seed=5))
        for _move in range(60):
            match.play(match.state.legal_moves()[0])
        boardgames.save(match, file := tmp_path / f"{language}.boardgame")
        return capsys.readouterr().out, file.read_bytes(), Summary.of(match).model_dump_json()

    assert results("de") == results("en")


def test_the_python_api_speaks_english_on_a_german_system(german):
    program = "import boardgames; boardgames.new_game('utopia', players=9)"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "Utopia is for 2 to 5 players" in done.stderr


def test_numbers_are_written_as_the_language_writes_them(speak):
    assert (number(12345.67, 1), percent(0.5)) == ("12,345.7", "50%")
    speak("de")
    assert (number(12345.67, 1), percent(0.5)) == ("12.345,7", "50\N{NO-BREAK SPACE}%")
