"""The list of keys and mouse actions."""

from collections.abc import Mapping
from html import escape

from PySide6.QtWidgets import QTextBrowser, QWidget

from solitaire_qt.ui.art.theme import Space
from solitaire_qt.ui.dialogs.base import Dialog
from solitaire_qt.ui.text.language import tr


def shortcuts_dialog(parent: QWidget, menu_keys: Mapping[str, str]) -> Dialog:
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
        tr("Show Me"): {
            tr("Space"): tr("Pause"),
            "→": tr("Next Move"),
            "+": tr("Speed"),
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
    dialog = Dialog(parent, tr("Keys and Mouse"))
    page = QTextBrowser()
    page.document().setDocumentMargin(Space.NEAR)
    page.setHtml(f"<table cellpadding='3'>{''.join(rows)}</table>")
    dialog.add(page)
    dialog.prefer_size(720, 680)
    return dialog
