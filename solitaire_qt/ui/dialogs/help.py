"""The Help menu's dialogs: the manual, with its list of keys, and About."""

from collections.abc import Mapping
from html import escape

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QHBoxLayout, QLabel, QListWidget, QTextBrowser, QWidget

from solitaire_qt import __version__
from solitaire_qt.coach.wording import Voice, build_text
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.icons import app_icon
from solitaire_qt.ui.art.theme import Space
from solitaire_qt.ui.assets import resource
from solitaire_qt.ui.dialogs.base import Dialog
from solitaire_qt.ui.text.language import current_code, tr


def manual_dialog(parent: QWidget, menu_keys: Mapping[str, str], *, at_keys: bool) -> Dialog:
    """The manual in the language in use, a chapter at a time. The last one lists the keys."""
    text = resource("manual", f"{current_code()}.md").read_text(encoding="utf-8")
    chapters = text.split("\n## ")[1:]
    contents, page = QListWidget(), QTextBrowser()
    contents.setSpacing(Space.TIGHT)
    contents.setWordWrap(True)
    contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    contents.setAccessibleName(tr("Chapters"))
    contents.addItems([chapter.partition("\n")[0] for chapter in chapters])
    contents.addItem(tr("Keys and Mouse"))
    page.setAccessibleName(tr("Manual"))
    page.document().setDocumentMargin(Space.APART)
    page.document().setIndentWidth(Space.APART)

    def show_chapter(number: int) -> None:
        if number < len(chapters):
            page.setMarkdown(theme.unbroken(f"## {chapters[number]}"))
            _add_spacing(page.document())
        else:
            page.setHtml(_keys_page(menu_keys))

    contents.currentRowChanged.connect(show_chapter)
    dialog, both = Dialog(parent, tr("Manual")), QWidget()
    row = QHBoxLayout(both)
    row.setContentsMargins(0, 0, 0, 0)
    row.addWidget(contents, 1)
    row.addWidget(page, 3)
    dialog.add(both)
    contents.setCurrentRow(len(chapters) if at_keys else 0)
    (page if at_keys else contents).setFocus()
    dialog.prefer_size(900, 680)
    return dialog


def _add_spacing(document: QTextDocument) -> None:
    """Qt sets Markdown tightly, and applies no style sheet to it."""
    cursor = QTextCursor(document)
    while cursor.movePosition(QTextCursor.MoveOperation.NextBlock):
        if (style := cursor.blockFormat()).headingLevel():
            style.setTopMargin(Space.APART)
            cursor.setBlockFormat(style)
    for table in document.rootFrame().childFrames():
        if isinstance(table, QTextTable):
            table_style = table.format()
            table_style.setCellPadding(theme.scaled(Space.TIGHT + 2))
            table_style.setTopMargin(Space.NEAR)
            table.setFormat(table_style)


def _keys_page(menu_keys: Mapping[str, str]) -> str:
    sections = {
        tr("Mouse"): {
            tr("Drag"): tr("Move a card, with the run on it."),
            tr("Click"): tr("Send a card to its best place, or turn the stock."),
            tr("Right click"): tr(
                "On bare table, send up every safe card. Held on a card, show it."
            ),
        },
        tr("Keyboard"): {
            "← → ↑ ↓": tr("Go from pile to pile. In a column, ↑ and ↓ take more or fewer cards."),
            "Shift+↑ ↓": tr("Read every face-up card of a pile."),
            tr("Space"): tr("Pick up, put down, or turn the stock."),
            "Enter": tr("Send the card to its best place."),
            "Esc": tr("Cancel a drag, a half-typed move or a hint."),
        },
        tr("Typed moves: the source, then the target"): {
            "1 – 9, 0": tr("Columns"),
            "a – g, k": tr("Free cells, or the fans of Duchess"),
            "h": tr("The card's foundation"),
            "r, w": tr("Reserve, waste"),
            "s": tr("Turn the stock."),
            "h3s": tr("In Klondike, take the top spade down to column 3."),
        },
        tr("During Show Me"): {
            tr("Space"): tr("Pause"),
            "→": tr("Next Move"),
            "− +": tr("Speed"),
        },
        tr("Menus"): menu_keys,
    }
    rows: list[str] = []
    for title, entries in sections.items():
        gap = f"padding-top: {Space.APART * bool(rows)}px"
        rows.append(f"<tr><td colspan='2' style='{gap}'><h3>{escape(title)}</h3></td></tr>")
        rows += (
            f"<tr><td style='white-space: pre; padding-right: 12px'><b>{escape(keys)}</b></td>"
            f"<td>{escape(text)}</td></tr>"
            for keys, text in entries.items()
        )
    return f"<table cellpadding='3'>{''.join(rows)}</table>"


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
