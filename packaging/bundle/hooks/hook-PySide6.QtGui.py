"""Replaces PyInstaller's hook, whose plug-ins would bring GTK, QML and the network with them."""

from bundle.contents import is_used_plugin
from PyInstaller.utils.hooks.qt import add_qt6_dependencies

hiddenimports, _plugins, _translations = add_qt6_dependencies(__file__)  # type: ignore[no-untyped-call]
binaries = [(source, folder) for source, folder in _plugins if is_used_plugin(source)]
