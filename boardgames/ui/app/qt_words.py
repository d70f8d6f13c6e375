"""Qt's own words: those of the file dialog, of a text field's menu, and the names of keys."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from boardgames.core.i18n import SOURCE_LANGUAGE, language

_NAME = "qtbase"


def have_qt_follow_the_language() -> None:
    app = QCoreApplication.instance()
    assert app is not None
    QLocale.setDefault(QLocale(language()))
    if (old := app.findChild(QTranslator, _NAME)) is not None:
        app.removeTranslator(old)
    if language() != SOURCE_LANGUAGE:
        translator = old or QTranslator(app)
        translator.setObjectName(_NAME)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if translator.load(f"{_NAME}_{language()}", folder):
            app.installTranslator(translator)
