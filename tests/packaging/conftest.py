import os
import shutil
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from tests.packaging.shipping import AWKWARD, copy_sources, succeed, unpack

# The launcher's modules import each other as neighbours of the script that is run.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))


@pytest.fixture(scope="session")
def made_once(tmp_path_factory, worker_id):
    """Fills a folder of that name, unless another of xdist's workers has done so."""
    base = tmp_path_factory.getbasetemp()
    shared = base if worker_id == "master" else base.parent

    def made_once(name, make):
        folder, done = shared / name, shared / f"{name}.done"
        with FileLock(shared / f"{name}.lock"):
            if not folder.exists():
                folder.mkdir()
                make(folder)
                done.touch()
        assert done.exists(), f"making {name} has failed in another test"
        return folder

    return made_once


@pytest.fixture(scope="session")
def sources(made_once):
    """Copy the sources, so that a build neither changes the checkout nor needs a commit."""
    return made_once("sources", copy_sources)


@pytest.fixture(scope="session")
def unpacked(made_once, request):
    """The app out of its archive. `BOARDGAMES_ARCHIVE` names one that is built already."""

    def build_and_unpack(folder):
        if not (archive := os.environ.get("BOARDGAMES_ARCHIVE")):
            script = request.getfixturevalue("sources") / "packaging/build_bundle.py"
            archive = succeed(sys.executable, script, "--into", folder / "dist").strip()
        unpack(Path(archive), folder / AWKWARD)
        shutil.rmtree(folder / "dist", ignore_errors=True)

    [app] = (made_once("bundle", build_and_unpack) / AWKWARD).iterdir()
    return app
