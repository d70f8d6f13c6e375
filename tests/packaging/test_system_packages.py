import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import system_packages
from reporting import SetUpFailed

PLUGINS = [Path("libqxcb.so")]
LDD_REPORT = b"""\
\tlibc.so.6 => /lib/x86_64-linux-gnu/libc.so.6 (0x00007f19f101e000)
\tlibxcb-icccm.so.4 => not found
\tlibEGL.so.1 => not found
\tlibEGL.so.1 => not found
"""


@pytest.fixture
def system(monkeypatch):
    """A Debian system that lacks two libraries and Xvfb until apt-get installs something."""
    system = SimpleNamespace(
        programs={"ldd", "apt-get", "xdotool"}, ldd=LDD_REPORT, root=True, online=True, apt=[]
    )

    def apt(command, env):
        assert env["DEBIAN_FRONTEND"] == "noninteractive"
        system.apt.append(command)
        if system.online and "install" in command:
            system.ldd = b""
            system.programs.add("Xvfb")
        return system.online

    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr("shutil.which", lambda name: name in system.programs)
    monkeypatch.setattr("subprocess.run", lambda *_, **__: SimpleNamespace(stdout=system.ldd))
    monkeypatch.setattr(system_packages, "_is_root", lambda: system.root)
    monkeypatch.setattr(system_packages, "run_step", apt)
    return system


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libEGL.so.1", "libegl1"),
        ("libX11.so.6", "libx11-6"),
        ("libdbus-1.so.3", "libdbus-1-3"),
        ("libgthread-2.0.so.0", "libglib2.0-0"),
        ("libxcb-render-util.so.0", "libxcb-render-util0"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
    ],
)
def test_a_library_is_traced_to_its_package(library, package):
    assert system_packages.debian_package(library) == package


def test_root_installs_what_is_missing_once_and_says_so(system, capsys):
    for _ in range(2):
        system_packages.provide(PLUGINS, ["Xvfb", "xdotool"])
    update, install = system.apt
    assert update[-1] == "update"
    assert install[-3:] == ["libegl1", "libxcb-icccm4", "xvfb"]
    out, err = capsys.readouterr()
    assert out == ""
    assert "Installing with apt-get: libegl1 libxcb-icccm4 xvfb" in err


def test_other_users_are_given_the_command(system):
    system.root = False
    with pytest.raises(SetUpFailed, match="sudo apt-get install libegl1 libxcb-icccm4\n"):
        system_packages.provide(PLUGINS)
    assert system.apt == []


def test_other_distributions_are_told_the_libraries(system):
    system.programs.remove("apt-get")
    with pytest.raises(SetUpFailed, match=r"lacks libEGL\.so\.1, libxcb-icccm\.so\.4"):
        system_packages.provide(PLUGINS)
    assert system.apt == []


def test_a_failed_installation_stops_the_launcher(system):
    system.online = False
    with pytest.raises(SetUpFailed, match="Cannot install libegl1"):
        system_packages.provide(PLUGINS)


def test_an_installation_that_did_not_help_stops_the_launcher(system):
    system.programs.remove("xdotool")
    with pytest.raises(SetUpFailed, match=r"Still missing .* xdotool"):
        system_packages.provide(PLUGINS, ["xdotool"])


def test_a_program_is_traced_to_its_package(system):
    missing = system_packages.find_missing([], ["Xvfb", "objdump", "xdotool"])
    assert missing == {"Xvfb": "xvfb", "objdump": "binutils"}


@pytest.mark.parametrize(
    ("prefix", "library", "installs"),
    [("/usr", None, True), ("/usr", "libpython.so", False), ("/opt/python", None, False)],
)
def test_only_debians_python_is_given_its_library(system, monkeypatch, prefix, library, installs):
    monkeypatch.setattr(sys, "base_prefix", prefix)
    monkeypatch.setattr("ctypes.util.find_library", lambda name: library)
    system_packages.provide_shared_python()
    wanted = "libpython{}.{}".format(*sys.version_info)
    assert any(wanted in command for command in system.apt) == installs


def test_a_command_without_qt_needs_nothing(system):
    system_packages.provide([])
    assert system.apt == []


@pytest.mark.parametrize("platform", ["darwin", "win32"])
def test_only_linux_needs_system_packages(system, monkeypatch, platform):
    monkeypatch.setattr(sys, "platform", platform)
    system_packages.provide(PLUGINS, ["Xvfb"])
    assert system.apt == []
