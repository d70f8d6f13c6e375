"""The pieces of the build that a build on Linux does not show at work."""

import ast
import plistlib
import runpy
import sys
import zipfile
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
from build_bundle import check_size
from bundle import archives, icons, layout, project, start
from PIL import Image
from reporting import SetUpFailed

from boardgames.cli import main
from boardgames.core.package import DISTRIBUTION
from boardgames.storage.folders import SUFFIX
from tests.packaging.shipping import SAVES, VERSION


@pytest.fixture
def spec(monkeypatch, tmp_path):
    """Runs the spec as on another system, and tells what it asked of PyInstaller."""

    def run(platform):
        tools = {name: MagicMock() for name in ("Analysis", "PYZ", "EXE", "COLLECT", "BUNDLE")}
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", platform)
            patch.setattr(project, "foreign_modules", list)
            runpy.run_path(str(project.SPEC), {**tools, "Tree": MagicMock(), "workpath": tmp_path})
        return SimpleNamespace(**tools)

    project.dependencies()  # those of the real system
    return run


def test_windows_gets_a_program_without_a_console_and_one_with(spec, tmp_path):
    windowed, console = (call.kwargs for call in spec("win32").EXE.call_args_list)
    assert (windowed["name"], windowed["console"]) == ("Boardgames", False)
    assert (console["name"], console["console"]) == ("boardgames-cli", True)
    with Image.open(windowed["icon"]) as icon:
        assert {(16, 16), (48, 48), (256, 256)} <= icon.info["sizes"]
    resource = ast.unparse(ast.parse((tmp_path / windowed["version"]).read_text()))
    assert f"StringStruct('ProductVersion', '{VERSION}')" in resource


def test_macos_gets_an_app_that_owns_the_saves(spec):
    app = spec("darwin").BUNDLE.call_args.kwargs
    info = plistlib.loads(plistlib.dumps(app["info_plist"]))
    [document], [declared] = info["CFBundleDocumentTypes"], info["UTExportedTypeDeclarations"]
    assert document["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == [SUFFIX[1:]]
    assert info["LSMinimumSystemVersion"] == "14.0"
    with Image.open(app["icon"]) as icon:
        assert (icon.format, app["version"]) == ("ICNS", VERSION)


def test_the_zip_for_windows_holds_one_folder(monkeypatch, tmp_path):
    for name in ("frozen/boardgames/Boardgames.exe", "work/licences/README.txt"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        layout.assemble(tmp_path / "frozen", tmp_path / "work", folder := tmp_path / "app-0.1")
        archive = archives.pack(folder)
    with zipfile.ZipFile(archive) as packed:
        names = set(packed.namelist())
    assert all(name.startswith("app-0.1/") for name in names)
    assert names > {"app-0.1/Boardgames.exe", "app-0.1/README.txt", "app-0.1/licences/README.txt"}


def test_the_icon_is_drawn_on_a_clear_ground(tmp_path):
    with Image.open(icons.write_icon(tmp_path / "icon.png", 48)) as icon:
        assert (icon.getpixel((0, 0))[3], icon.getpixel((24, 24))[3]) == (0, 255)


def test_an_app_that_is_too_large_fails_the_build(tmp_path):
    (tmp_path / "libhuge.so").write_bytes(bytes(1000))
    assert check_size(tmp_path, limit=1001) == 1000
    with pytest.raises(SetUpFailed, match="libhuge"):
        check_size(tmp_path, limit=1000)


def test_the_tools_of_development_stay_out():
    foreign = set(project.foreign_modules())
    assert {"mypy", "pytest", "numpy"} <= foreign
    assert foreign.isdisjoint({"boardgames", "PySide6", "shiboken6", "pydantic_core"})


@pytest.mark.parametrize("own", [{}, {"LD_LIBRARY_PATH": "/opt/lib"}])
def test_other_programs_get_the_players_own_libraries(own):
    variables = {"LD_LIBRARY_PATH": "/app/_internal"} | {f"{k}_ORIG": v for k, v in own.items()}
    start.restore_environment(variables)
    assert variables == {**own, "PYINSTALLER_RESET_ENVIRONMENT": "1"}


@pytest.mark.parametrize(
    ("words", "status"),
    [
        (["--version"], 0),
        (["--help"], 0),
        (["check", str(SAVES["utopia"])], 0),
        (["simulate", "utopia", "--seats", "random,random", "--games", "1"], 0),
        (["check", "missing.boardgame"], 2),
    ],
)
def test_the_commands_need_no_console(monkeypatch, words, status):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(words) == status


def test_the_distribution_does_not_take_the_name_of_another_project_on_pypi():
    assert project.DISTRIBUTION == DISTRIBUTION != "boardgames"
    assert project.NAME == "boardgames"


def test_the_workflow_uses_no_retired_runner():
    assert "ubuntu-22.04" not in (project.CHECKOUT / ".github/workflows/build.yml").read_text()
