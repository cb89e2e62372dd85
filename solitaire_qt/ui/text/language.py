"""Translation. Every text is looked up by its English form, in one context."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from solitaire_qt.storage.preferences import Language
from solitaire_qt.ui.assets import resource

CONTEXT = "solitaire"
_installed: list[QTranslator] = []


def tr(text: str, /, **fields: object) -> str:
    translated = QCoreApplication.translate(CONTEXT, text)
    return translated.format(**fields) if fields else translated


def trn(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """A text with `%n` for a count, in the form that the language gives that number."""
    translated = QCoreApplication.translate(CONTEXT, plural, None, count)
    if count == 1 and translated == plural.replace("%n", "1"):
        translated = singular.replace("%n", "1")
    return translated.format(**fields) if fields else translated


def later(text: str, /) -> str:
    """Marks a text in a table for translation; whoever shows it calls `tr`."""
    return text


def install(language: Language) -> None:
    """Switch the program's texts, Qt's own, and the way that dates and numbers are written."""
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    code = language.resolve().value
    QLocale.setDefault(_locale(code))
    if code == Language.ENGLISH:
        return
    folders = {
        "solitaire": str(resource("translations")),
        "qtbase": QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath),
    }
    for name, folder in folders.items():
        translator = QTranslator()
        if translator.load(f"{name}_{code}", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)


def _locale(code: str) -> QLocale:
    system, own = QLocale.system(), QLocale(code)
    # LANGUAGE alone renames the system's locale, and leaves its dates in English.
    has_dates = code == Language.ENGLISH or system.monthName(1) == own.monthName(1)
    return system if system.name().startswith(code) and has_dates else own


def current_code() -> str:
    return QLocale().name()[:2]
