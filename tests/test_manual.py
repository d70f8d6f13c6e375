"""The manual is true: its examples run as printed, and what it points to exists."""

import doctest
import json
import re
import runpy
import shlex
import sys
from argparse import ArgumentParser
from functools import cache
from pathlib import Path

import pytest

from boardgames import load
from boardgames.cli import main
from boardgames.cli.parser import parse
from boardgames.games import find_game
from tools import catalogue

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "assets/README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
SYSTEM_COMMANDS = {"cd", "pip", "sudo", "tar", "./boardgames", "./install.sh"}
"""These commands need the network, root or the archive. `tests/packaging` tries them."""
LAUNCHED = {
    "test": "pytest",
    "bundle": "python packaging/build_bundle.py",
    "benchmark": "python -m tools.benchmark",
}


def text_of(page):
    return page.read_text(encoding="utf-8")


def prose(page):
    return BLOCK.sub("", text_of(page))


def blocks(page, kind):
    return [body for found, body in BLOCK.findall(text_of(page)) if found == kind]


def each_page(kind=None):
    pages = [page for page in PAGES if kind is None or blocks(page, kind)]
    assert pages
    return pytest.mark.parametrize("page", pages, ids=lambda p: p.relative_to(ROOT).as_posix())


@pytest.fixture
def folder(page, tmp_path, monkeypatch):
    """Make the current folder one that holds the files that the page shows."""
    for body in blocks(page, "toml") + blocks(page, "csv"):
        (tmp_path / re.match(r"# (\S+)\n", body)[1]).write_text(body, encoding="utf-8")
    monkeypatch.chdir(tmp_path)


def test_every_block_is_of_a_kind_that_is_tested():
    kinds = {kind for page in PAGES for kind, _body in BLOCK.findall(text_of(page))}
    assert kinds == {"console", "csv", "json", "pycon", "python", "sh", "text", "toml"}


@each_page("pycon")
def test_python_prints_what_is_shown(page, folder):
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


@each_page("console")
def test_commands_print_what_is_shown(page, folder, capsys):
    for example in "".join(blocks(page, "console")).split("$ boardgames ")[1:]:
        arguments, shown = example.split("\n", 1)
        main(shlex.split(arguments))
        assert capsys.readouterr().out == shown


@each_page("json")
def test_the_agenda_that_is_shown_is_stored_so(page):
    def parts(agenda):
        return [(sorted(task), task["part"]) for task in agenda]

    match, game = load(ROOT / "tests/saves/settlers-finished.boardgame"), find_game("settlers")
    for body in blocks(page, "json"):
        stored = (game.dump_position(played.before).get("agenda", []) for played in match.history)
        assert parts(json.loads(body)) in map(parts, stored)


@each_page("python")
def test_the_lines_that_register_a_game_are_the_registries_own_with_one_more(page):
    registries = text_of(ROOT / "boardgames/games.py")
    for line in "".join(blocks(page, "python")).splitlines():
        assert line.replace(", LastStone()", "") in registries.splitlines()


def shell_lines():
    """Return the manual's shell lines, and the tools that it names in passing."""
    lines = [line for page in PAGES for line in "".join(blocks(page, "sh")).splitlines()]
    lines += [line for page in PAGES for line in re.findall(r"`(python -m [^`]+)`", prose(page))]
    commands = {line.split(" #")[0].strip().removesuffix(" ARGUMENTS") for line in lines}
    return sorted(line for line in commands if line.split()[0] not in SYSTEM_COMMANDS)


class Accepted(Exception):
    """Raised once a tool has accepted its arguments, so that its work need not be done."""


def try_out(words, monkeypatch):
    match words:
        case ["boardgames", *arguments]:
            parse(arguments)
        case ["python3", "packaging/run.py", command, *arguments]:
            assert f'case ["{command}", *rest]' in text_of(ROOT / "packaging/launcher.py")
            try_out([*LAUNCHED[command].split(), *arguments], monkeypatch)
        case ["python3", "packaging/run.py"] | ["pytest"]:
            assert (ROOT / "packaging/run.py").exists()
        case ["python", "-m", module, *arguments]:
            path = ROOT / module.replace(".", "/")
            script = path / "__main__.py" if path.is_dir() else path.with_suffix(".py")
            try_out(["python", str(script), *arguments], monkeypatch)
        case ["python", script]:
            assert '__name__ == "__main__"' in text_of(ROOT / script)
        case ["python", script, *arguments]:
            monkeypatch.setattr(sys, "argv", [script, *arguments])
            monkeypatch.setattr(ArgumentParser, "parse_args", parse_and_stop)
            with pytest.raises(Accepted):
                runpy.run_path(str(ROOT / script), run_name="__main__")
        case _:
            pytest.fail(f"nothing tries out {words[0]}")


def parse_and_stop(parser, arguments=None):
    assert not parser.parse_known_args(arguments)[1]
    raise Accepted


@pytest.mark.parametrize("line", shell_lines())
def test_a_command_accepts_the_arguments_that_are_shown(line, monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")  # or training would leave it set
    try_out(shlex.split(line), monkeypatch)


def anchors(page):
    """Return a page's anchors as GitHub makes them."""
    titles = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@each_page()
def test_every_link_leads_somewhere(page):
    def resolves(link):
        name, _hash, anchor = link.partition("#")
        target = page.parent / name if name else page
        return target.exists() and (not anchor or anchor in anchors(target))

    links = re.findall(r"\]\((?!https://)([^)]+)\)", prose(page))
    assert [link for link in links if not resolves(link)] == []


def test_the_readme_leads_to_every_page():
    readme = text_of(ROOT / "README.md")
    assert [p for p in PAGES[1:] if f"({p.relative_to(ROOT).as_posix()})" not in readme] == []


@cache
def repository():
    """Return each path of the project, with a slash at both ends."""
    tops = (".github", "assets", "boardgames", "docs", "packaging", "resources", "tests", "tools")
    paths = [ROOT / "pyproject.toml", *(path for top in tops for path in (ROOT / top).rglob("*"))]
    return "\n".join(f"/{path.relative_to(ROOT).as_posix()}/" for path in paths)


@each_page()
def test_every_path_that_is_named_exists(page):
    """Return whether a path exists. It may omit its first folders and hold `*` or `GAME`."""

    def exists(path):
        parts = re.split(r"\*|<\w+>|GAME", path.rstrip("/"))
        return re.search(f"/{'[^/]+'.join(map(re.escape, parts))}/", repository())

    in_a_folder = r"(?:assets|boardgames|core|docs|packaging|resources|tests|tools|ui)/[^` ]*"
    paths = re.findall(rf"`({in_a_folder}|[^` ]+\.(?:py|svg|spec|yml))`", prose(page))
    assert [path for path in paths if not exists(path)] == []


@pytest.mark.parametrize("name", ["architecture.md", "opponents.md", "texts.md"])
def test_every_class_that_is_named_exists_with_its_member(name):
    files = (file for top in ("boardgames", "tools") for file in (ROOT / top).rglob("*.py"))
    sources = list(map(text_of, files))

    def exists(kind, member):
        declared = (source for source in sources if re.search(rf"\nclass {kind}\b", source))
        return any(re.search(rf"(def |    ){member}\b", source) for source in declared)

    named = re.findall(r"`([A-PR-Z][a-z]\w+)\.?(\w*)`", prose(ROOT / "docs" / name))  # not Qt's
    assert [each for each in named if not exists(*each)] == []


@pytest.mark.parametrize("name", ["playing.md", "keys.md", "history.md"])
def test_bold_words_are_labels_in_the_app(name):
    stored = (catalogue.stored_messages("de", area) for area in ("app", "utopia", "settlers"))
    labels = {message.id for messages in stored for message in messages}
    bold = re.findall(r"\*\*(.+?)\*\*", " ".join(prose(ROOT / "docs" / name).split()))
    assert [words for words in bold if words not in labels] == []
