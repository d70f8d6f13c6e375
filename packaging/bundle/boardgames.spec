# PyInstaller's recipe for Linux, Windows and macOS. Run it by `python3 packaging/run.py bundle`.

import sys
from pathlib import Path

from bundle import contents, icons, licences, macos, project, windows

work = Path(workpath)

app = Analysis(
    [str(project.HERE / "start.py")],
    pathex=[str(project.CHECKOUT)],
    datas=project.data(work),
    hiddenimports=project.modules(),
    hookspath=[str(project.HERE / "hooks")],
    excludes=[*contents.UNUSED_MODULES, *project.foreign_modules()],
)
binaries = contents.without_desktop_libraries(contents.used(app.binaries))
datas = contents.used(app.datas)
scripts = app.scripts
code = PYZ(app.pure)
licences.gather(work / "licences", binaries)


def program(name, **options):
    return EXE(code, scripts, exclude_binaries=True, name=name, upx=False, **options)


def folder(*parts):
    return COLLECT(*parts, binaries, datas, name=project.NAME, upx=False)


if sys.platform == "win32":
    icon = str(icons.write_icon(work / "icon.ico"))

    def windows_program(name, console):
        version = str(windows.write_version_resource(work, name))
        return program(name, console=console, icon=icon, version=version)

    # A program either has a console or has none, so the commands need one of their own.
    folder(
        windows_program(project.TITLE, console=False),
        windows_program(f"{project.NAME}-cli", console=True),
    )
elif sys.platform == "darwin":
    BUNDLE(
        # The licences go inside, because the app is dragged out of its folder.
        folder(program(project.NAME, console=False), Tree(str(work / "licences"), "licences")),
        name=f"{project.TITLE}.app",
        icon=str(icons.write_icon(work / "icon.icns")),
        bundle_identifier=macos.IDENTIFIER,
        version=project.VERSION,
        info_plist=macos.INFO_PLIST,
    )
else:
    # This hook would load Qt into every worker and command. `qt.conf` does its job instead.
    scripts = [script for script in scripts if script[0] != "pyi_rth_pyside6"]
    folder(program(project.NAME))
