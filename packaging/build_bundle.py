"""Build the app for this system, as a folder and an archive. `run.py bundle` runs this."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

import PyInstaller.__main__
from bundle import archives, layout, project
from reporting import SetUpFailed, say

SIZE_LIMIT = 150_000_000


def main() -> int:
    parser = argparse.ArgumentParser(prog="run.py bundle", description="Build the app's archive.")
    parser.add_argument(
        "--into", type=Path, default=project.CHECKOUT / "dist", metavar="DIR", help="default: dist"
    )
    try:
        print(build(parser.parse_args().into.resolve()))
    except (SetUpFailed, OSError) as error:
        say(str(error))
        return 1
    return 0


def build(destination: Path) -> Path:
    folder = destination / project.bundle_name()
    if folder.exists():
        shutil.rmtree(folder)
    archives.path_for(folder).unlink(missing_ok=True)  # a failed build must not leave an old one
    destination.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        frozen, work = Path(scratch, "frozen"), Path(scratch, "work")
        say("Freezing the app. This takes a minute.")
        places = ["--distpath", str(frozen), "--workpath", str(work)]
        PyInstaller.__main__.run([*places, "--log-level", "WARN", str(project.SPEC)])
        layout.assemble(frozen, work / project.SPEC.stem, folder)
    size = check_size(folder)
    archive = archives.pack(folder)
    say(f"{size / 1e6:.0f} MB unpacked, {archive.stat().st_size / 1e6:.0f} MB packed.")
    return archive


def check_size(folder: Path, limit: int = SIZE_LIMIT) -> int:
    sizes = {path: path.lstat().st_size for path in folder.rglob("*") if not path.is_dir()}
    total = sum(sizes.values())
    if total >= limit:
        largest = sorted(sizes, key=sizes.__getitem__, reverse=True)[:5]
        raise SetUpFailed(
            f"The app takes {total / 1e6:.0f} MB, and the limit is {limit / 1e6:.0f}. "
            f"Its largest files: {', '.join(path.name for path in largest)}."
        )
    return total


if __name__ == "__main__":
    sys.exit(main())
