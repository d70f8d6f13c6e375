"""What `run.py` does: prepare what a command needs, and no more, then run it."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import system_packages
from environment import Environment
from reporting import SetUpFailed, say

CHECKOUT = Path(__file__).resolve().parent.parent
LINTERS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",))
QUICK_TESTS = (
    "tests/core",
    "tests/saves",
    "tests/settlers",
    "tests/storage",
    "tests/utopia",
    "tests/ui/settlers",
    "tests/ui/table",
    "tests/ui/utopia",
)
"""The tests of the rules, the storage and the gestures, which `test --quick` runs."""
SCREEN_TOOLS = ("Xvfb", "xdotool")
BUNDLE_TOOLS = ("objdump", "strip")
INTERRUPTED = 130


def main(arguments: list[str]) -> int:
    environment = Environment(CHECKOUT)
    try:
        system_packages.require_supported_system()
        match arguments:
            case ["test", "--quick", *rest]:
                _prepare_tools(environment, "dev", [])
                return _call(environment, "pytest", "-n", "auto", *QUICK_TESTS, *rest)
            case ["test", *rest]:
                _prepare_tools(environment, "dev", [*SCREEN_TOOLS, *BUNDLE_TOOLS, "git"])
                system_packages.provide_shared_python()
                return run_checks(environment, rest)
            case ["bundle", *rest]:
                _prepare_tools(environment, "bundle", BUNDLE_TOOLS)
                system_packages.provide_shared_python()
                return run_build(environment, rest)
            case ["benchmark", *rest]:
                _prepare_tools(environment, "benchmark", SCREEN_TOOLS)
                return _call(environment, "python", "-m", "tools.benchmark", *rest)
            case _:
                environment.prepare()
                system_packages.provide(environment.qt_plugins(qt_platforms(arguments)))
                return run_app(environment, arguments)
    except (SetUpFailed, OSError) as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED


def _prepare_tools(environment: Environment, extra: str, programs: Sequence[str]) -> None:
    environment.prepare(extra)
    system_packages.provide(environment.qt_plugins(["offscreen", "xcb"]), programs)


def qt_platforms(arguments: Sequence[str]) -> list[str]:
    """Return the Qt platforms that `boardgames` will load, given these arguments."""
    if {"-h", "--help", "--version"}.intersection(arguments):
        return []
    words = (
        word
        for before, word in zip(["", *arguments], arguments, strict=False)
        if before != "--lang" and not word.startswith("-")
    )
    match next(words, None):
        case "simulate" | "check" | "convert":
            return []
        case "picture":
            return ["offscreen"]
        case None | "new":
            return [_window_platform()]
        case file:
            return [_window_platform()] if os.path.lexists(file) else []


def _window_platform() -> str:
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return chosen.split(";")[0].split(":")[0]  # as in "first:option;fallback"
    return "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"


def run_app(environment: Environment, arguments: Sequence[str]) -> int:
    # -P: a Python file in the caller's folder must not shadow a module.
    command = [str(environment.program("python")), "-P", "-m", "boardgames", *arguments]
    if sys.platform == "win32":  # where exec would hand the prompt back at once
        return subprocess.call(command)
    return os.execv(command[0], command)


def run_build(environment: Environment, arguments: Sequence[str]) -> int:
    script = environment.checkout / "packaging/build_bundle.py"
    return subprocess.call([str(environment.program("python")), str(script), *arguments])


def run_checks(environment: Environment, pytest_arguments: Sequence[str]) -> int:
    """Run every check, even if some fail. Pytest runs last, so that its summary ends the output."""
    failed = [" ".join(linter) for linter in LINTERS if not _passes(environment, *linter)]
    if failed:
        say(f"\nThis run fails whatever pytest finds. Failed: {', '.join(failed)}.")
    tests_pass = _passes(environment, "pytest", "-n", "auto", *pytest_arguments)
    return 0 if tests_pass and not failed else 1


def _passes(environment: Environment, program: str, *arguments: str) -> bool:
    say(f"\n$ {' '.join([program, *arguments])}")
    return _call(environment, program, *arguments) == 0


def _call(environment: Environment, program: str, *arguments: str) -> int:
    command = [str(environment.program(program)), *arguments]
    return subprocess.call(command, cwd=environment.checkout, env=environment.activated())
