"""However the app is installed, it plays and draws both games as the checkout does."""

import os
import shutil
import sys

import pytest

from tests.end_to_end.programs import COMMAND, ROOT, environment
from tests.packaging.shipping import (
    AWKWARD,
    LANGUAGE,
    SAVES,
    TRANSLATED,
    VERSION,
    Copy,
    succeed,
    without_python,
)

PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--no-cache-dir"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]
PROGRAMS = {"win32": "boardgames-cli.exe", "darwin": "Boardgames.app/Contents/MacOS/boardgames"}


def wheel(sources, folder):
    """Install a wheel that is built from the sdist, which tests the sdist too."""
    succeed(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", folder, cwd=sources)
    succeed(*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, *folder.glob("*.tar.gz"))
    [built] = folder.glob("*.whl")
    return built


def git(sources, folder):
    repository = shutil.copytree(sources, folder / "repository")
    # Run by a hook, git would otherwise work on the checkout's own repository.
    variables = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    variables |= {"GIT_CONFIG_GLOBAL": os.devnull}
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], [*author, "commit", "--message", "All"]):
        succeed("git", *step, cwd=repository, env=variables)
    return f"git+{repository.as_uri()}"


@pytest.fixture(params=["bundle", "wheel", "git"])
def copy(request, made_once, tmp_path):
    if request.param == "bundle":
        program = request.getfixturevalue("unpacked") / PROGRAMS.get(sys.platform, "boardgames")
        return Copy([program], without_python(), tmp_path)

    def install(folder):
        package = {"wheel": wheel, "git": git}[request.param](sources, folder)
        succeed(*PIP, "install", *OFFLINE, "--no-compile", "--target", folder / AWKWARD, package)

    sources = request.getfixturevalue("sources")
    target = made_once(request.param, install) / AWKWARD
    [script] = (target / "bin").iterdir()
    return Copy([script], environment(PYTHONPATH=str(target)), tmp_path)


@pytest.fixture
def checkout(tmp_path):
    """Run a copy with a cache of its own, so that it cannot draw the art for another copy."""
    return Copy(COMMAND, environment(BOARDGAMES_HOME=str(tmp_path / "checkout")), tmp_path)


@pytest.fixture(scope="module")
def expected():
    """What the checkout gives, by game."""
    return {}


def test_it_tells_its_version(copy):
    assert copy.run("--version") == f"boardgames {VERSION}\n"


@pytest.mark.skipif("BOARDGAMES_ARCHIVE" in os.environ, reason="needs the tests' own build")
def test_it_finds_a_translation_that_the_checkout_lacks(copy):
    assert not (ROOT / "resources/locale" / LANGUAGE).exists()
    assert TRANSLATED in copy.run("--lang", LANGUAGE, "--help")


def test_it_speaks_german(copy):
    assert copy.run("--lang", "de", "--help").startswith("Aufruf")


def test_the_bundle_has_qts_own_german_and_no_other_source_or_language(unpacked):
    files = {file.name for pattern in ("*.qm", "*.po") for file in unpacked.rglob(pattern)}
    assert files - {f"qtbase_{LANGUAGE}.qm"} == {"qtbase_de.qm"}


@pytest.mark.parametrize("copy", ["bundle"], indirect=True)
def test_it_starts_workers(copy):
    assert copy.simulate("utopia", "--jobs", 2) == copy.simulate("utopia")


@pytest.mark.parametrize("game", SAVES)
def test_it_plays_saves_and_draws_with_its_art_and_fonts(copy, checkout, expected, game):
    if game not in expected:
        expected[game] = checkout.simulate(game), checkout.picture(SAVES[game])
    result, picture = expected[game]
    assert copy.simulate(game, "--save-dir", AWKWARD) == result
    saved, _other = (copy.folder / AWKWARD).glob("*.boardgame")
    assert game in copy.run("check", saved).lower()
    assert not picture.isNull()
    assert copy.picture(SAVES[game]) == picture
