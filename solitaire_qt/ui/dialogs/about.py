"""What the program is."""

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QLabel, QWidget

from solitaire_qt import __version__
from solitaire_qt.coach.wording import Voice, build_text
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.icons import app_icon
from solitaire_qt.ui.dialogs.base import Dialog
from solitaire_qt.ui.text.language import tr


def about_dialog(parent: QWidget) -> Dialog:
    dialog = Dialog(parent, tr("About Solitaire Qt"))
    dialog.add(
        QLabel(pixmap=app_icon().pixmap(64)),
        theme.label(f"Solitaire Qt {__version__}", theme.Type.TITLE),
        theme.label(
            tr(
                "FreeCell, Chameleon, Klondike, Spider and their relatives, with a solver that "
                "tells you whether you can still win, where you went wrong, and why."
            )
        ),
        theme.label(build_text(Voice(tr)), is_muted=True),
        theme.label(
            tr(
                "Free software under the MIT licence. It uses Qt {version} and PySide6 under the "
                "LGPL.",
                version=qVersion(),
            ),
            is_muted=True,
        ),
    )
    dialog.setMinimumWidth(380)
    return dialog
