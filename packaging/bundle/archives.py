"""Packing the app in the way that is usual on each system."""

import shutil
import subprocess
import sys
import tarfile
from pathlib import Path


def path_for(folder: Path) -> Path:
    return folder.with_name(folder.name + (".tar.gz" if sys.platform == "linux" else ".zip"))


def pack(folder: Path) -> Path:
    archive = path_for(folder)
    if sys.platform == "linux":
        with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
            tar.add(folder, folder.name, filter=_for_anyone)
    elif sys.platform == "darwin":  # zipfile would lose the links, and with them the signature
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
    else:
        shutil.make_archive(str(folder), "zip", folder.parent, folder.name)
    return archive


def _for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """Keep the builder's name and umask out of the archive."""
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member
