"""What Explorer shows of a program."""

from pathlib import Path

from packaging.version import Version

from bundle.project import COPYRIGHT, TITLE, VERSION

_US_ENGLISH, _UNICODE = 0x0409, 1200


def write_version_resource(folder: Path, program: str) -> Path:
    """Write the program's version resource in PyInstaller's notation, and return its path."""
    numbers = (*Version(VERSION).release, 0, 0, 0)[:4]
    facts = {
        "FileDescription": TITLE,  # "Open with" and the Task Manager name the program by this
        "FileVersion": VERSION,
        "InternalName": program,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{program}.exe",
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    strings = ", ".join(f"StringStruct({key!a}, {value!a})" for key, value in facts.items())
    path = folder / f"{program}-version.txt"
    path.write_text(
        f"""VSVersionInfo(
            ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}),
            kids=[
                StringFileInfo([StringTable("{_US_ENGLISH:04X}{_UNICODE:04X}", [{strings}])]),
                VarFileInfo([VarStruct("Translation", [{_US_ENGLISH}, {_UNICODE}])]),
            ],
        )""",
        encoding="ascii",
    )
    return path
