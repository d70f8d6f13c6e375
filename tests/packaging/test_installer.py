"""`install.sh` and `uninstall.sh`, around a stand-in for the program."""

import shutil
import subprocess
import sys

import pytest
from bundle.layout import add_installer

from tests.end_to_end.programs import environment, eventually
from tests.packaging.shipping import AWKWARD, succeed

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the scripts are for Linux")

NAMES = [AWKWARD, 'it\'s "ours" & `id`', "100%f a=b $HOME", "back\\slash\\n *"]
CACHES = ("mime/", "applications/mimeinfo.cache")


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"needs {program}")


@pytest.fixture
def download(tmp_path):
    folder = tmp_path / "Down $loads"
    for name in ("_internal/old.so", "licences/README.txt", "README.txt"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    (folder / "boardgames").write_text('#!/bin/sh\nprintf "%s|" "$0" "$@" > "$HOME/started"\n')
    (folder / "boardgames").chmod(0o755)
    add_installer(folder)
    return folder


class Account:
    def __init__(self, home):
        home.mkdir()
        self.home, self.data = home, home / ".local/share"
        self.app, self.link = self.data / "boardgames-app", home / ".local/bin/boardgames"
        self.entry = self.data / "applications/boardgames.desktop"

    def run(self, *command, **variables):
        return succeed(*command, env=environment(HOME=str(self.home), **variables))

    def refusal(self, *command, **variables):
        variables = environment(HOME=str(self.home), **variables)
        done = subprocess.run(command, env=variables, capture_output=True, text=True)
        assert done.returncode == 1
        return done.stderr.splitlines()[-1]

    def files(self):
        paths = (path for path in self.home.rglob("*") if not path.is_dir())
        names = {str(path.relative_to(self.home)).removeprefix(".local/share/") for path in paths}
        return {name for name in names if not name.startswith(CACHES) or "boardgame" in name}


@pytest.fixture
def account(tmp_path, request):
    return Account(tmp_path / getattr(request, "param", AWKWARD))


@pytest.mark.parametrize("account", NAMES, indirect=True)
def test_uninstalling_leaves_only_the_players_own_files(account, download):
    own = {"boardgames/games/a.boardgame", "boardgames-app/kept here.boardgame"}
    for name in own:
        (account.data / name).parent.mkdir(parents=True)
        (account.data / name).touch()
    account.run(download / "install.sh")
    assert account.files() >= own | {
        "applications/boardgames.desktop",
        "icons/hicolor/256x256/apps/boardgames.png",
        "icons/hicolor/scalable/apps/boardgames.svg",
        "mime/packages/boardgames.xml",
    }
    assert account.link.resolve() == account.app / "boardgames"
    shutil.rmtree(download)
    (cache := account.home / ".cache/boardgames").mkdir(parents=True)
    (cache / "art-1-2x2.pixels").touch()
    account.run(account.app / "uninstall.sh")
    assert not cache.exists()
    assert account.files() == own


@needs("gio")
@pytest.mark.parametrize("account", NAMES, indirect=True)
def test_the_menu_entry_starts_the_program_on_a_save(account, download):
    account.run(download / "install.sh")
    if shutil.which("desktop-file-validate"):
        assert account.run("desktop-file-validate", account.entry) == ""
    save, started = account.home / "our game.boardgame", account.home / "started"
    account.run("gio", "launch", account.entry, save)
    assert eventually(lambda: started.exists() and started.read_text()) == (
        f"{account.app}/boardgames|--desktop|{save}|"
    )


@needs("gio")
@needs("update-mime-database")
def test_the_desktop_knows_a_save_by_its_name(account, download):
    (save := account.home / "evening.boardgame").write_text("{}")
    account.run(download / "install.sh")
    assert "application/x-boardgame" in account.run("gio", "info", save)
    account.run(download / "uninstall.sh")
    assert "application/x-boardgame" not in account.run("gio", "info", save)


def test_an_upgrade_leaves_nothing_of_the_old_version(account, download):
    account.run(download / "install.sh")
    (download / "_internal/old.so").rename(download / "_internal/new.so")
    account.run(download / "install.sh")
    account.run(account.app / "install.sh")  # over itself
    assert [file.name for file in account.app.glob("_internal/*")] == ["new.so"]
    assert account.entry.read_text().count("Exec=") == 1


def test_a_failed_upgrade_leaves_the_old_version_whole(account, download):
    account.run(download / "install.sh")
    before = account.files()
    (download / "README.txt").unlink()
    assert account.refusal(download / "install.sh").startswith("Cannot copy")
    assert account.files() == before


def test_the_data_folder_may_be_elsewhere(account, download, tmp_path):
    account.run(download / "install.sh", XDG_DATA_HOME=str(tmp_path / "data"))
    assert account.link.resolve() == tmp_path / "data/boardgames-app/boardgames"
    assert not account.data.exists()


def test_a_command_that_pip_installed_is_left_alone(account, download):
    account.link.parent.mkdir(parents=True)
    account.link.write_text("pip's")
    for script in ("install.sh", "uninstall.sh"):
        account.run(download / script)
    assert account.link.read_text() == "pip's"


def test_what_cannot_be_done_is_refused_with_nothing_changed(account, download):
    assert "not installed" in account.refusal(download / "uninstall.sh")
    assert "no arguments" in account.refusal(download / "install.sh", "--help")
    odd = str(account.home / "a\tb")
    assert "control character" in account.refusal(download / "install.sh", XDG_DATA_HOME=odd)
    assert account.files() == set()
