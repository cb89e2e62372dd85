"""The one visual design: sizes of type, spacing, colours, and the style sheet made of them.

The greys come from the system's palette, so light, dark and high contrast follow the system.
"""

import re
from enum import Enum, IntEnum
from functools import cache
from html import escape
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QGuiApplication
from PySide6.QtWidgets import QApplication, QFrame, QLabel, QPushButton, QWidget

from solitaire_qt.engine.notation.words import SUIT_SIGNS
from solitaire_qt.storage.preferences import TextSize
from solitaire_qt.ui.art.icons import TOOLBAR_SIDE
from solitaire_qt.ui.assets import resource

_Widget = TypeVar("_Widget", bound=QWidget)

RADIUS = 8
_ORDINARY_POINTS = 11  # type that is larger than this counts as large
_PANEL_LETTERS = 42  # in a line of the narrowest panel
_TEXT_SCALES = {TextSize.LARGE: 1.4, TextSize.LARGEST: 1.9}
_ACCENT_FILL = "#1f7a4d"
_CARD_NAME = re.compile(f"(?:10|\\w)?([{SUIT_SIGNS}])\ufe0e?")


class Space(IntEnum):
    TIGHT = 4  # within one thing
    NEAR = 8  # between things that belong together
    APART = 16  # between groups, and from an edge


class Type(Enum):
    """A size, in times the system's, and whether it is bold."""

    NOTE = 0.9, False
    BODY = 1.0, False
    STRONG = 1.0, True
    COACH = 1.3, False
    COACH_LARGE = 1.55, False  # below a wide table, whose own labels are large
    HEADING = 1.2, True
    TITLE = 1.6, True
    FIGURE = 2.4, True


class Colours(NamedTuple):
    window: QColor
    surface: QColor  # of the header, panels, tiles and lists
    text: QColor
    muted: QColor
    line: QColor
    accent: QColor  # as ink
    wash: QColor  # a tint of the accent, behind what is chosen
    good: QColor
    bad: QColor
    warning: QColor
    blue: QColor


def colours() -> Colours:
    """Ask when painting, and keep none: the system may change them."""
    palette = QGuiApplication.palette()
    window, surface, text = palette.window().color(), palette.base().color(), palette.text().color()
    is_dark = surface.lightness() < text.lightness()
    green, red, orange, blue = map(
        QColor,
        ("#6fd6a0", "#ff8a8f", "#ffb45e", "#8bbcff")
        if is_dark
        else ("#17693f", "#c01c30", "#a34e00", "#135fb8"),
    )
    # Pure black and white is a high-contrast scheme, where nothing may be faint.
    is_stark = abs(window.lightness() - text.lightness()) == 255
    muted, line = (1, 1) if is_stark else (0.68, 0.16)
    return Colours(
        window=window,
        surface=surface,
        text=text,
        muted=blend(surface, text, muted),
        line=blend(surface, text, line),
        accent=green,
        wash=blend(surface, green, 0.16),
        good=green,
        bad=red,
        warning=orange,
        blue=blue,
    )


def blend(ground: QColor, ink: QColor, share: float) -> QColor:
    pairs = (ground.red(), ink.red()), (ground.green(), ink.green()), (ground.blue(), ink.blue())
    red, green, blue = (round(under + (over - under) * share) for under, over in pairs)
    return QColor(red, green, blue)


def font(type_: Type) -> QFont:
    scale, is_bold = type_.value
    result = QGuiApplication.font()
    points = QFontInfo(result).pointSizeF() if result.pointSize() < 0 else result.pointSizeF()
    # Large type needs no more emphasis than ordinary type, and has less room for it.
    result.setPointSizeF(points + min(points, _ORDINARY_POINTS) * (scale - 1))
    result.setBold(is_bold)
    return result


def magnification() -> float:
    """How many times larger than ordinary the type is; at least 1."""
    return max(font(Type.BODY).pointSizeF() / _ORDINARY_POINTS, 1)


def scaled(pixels: float) -> int:
    """A length that suits ordinary type, grown with the type."""
    return round(pixels * magnification())


def toolbar_icon_size() -> QSize:
    """Icons grow with the type, though less, since the table needs its room."""
    side = round(TOOLBAR_SIDE * magnification() ** 0.5)
    return QSize(side, side)


def is_large() -> bool:
    """Whether the type is so large that a layout should be arranged for it."""
    return magnification() > 1.1


def set_text_size(size: TextSize) -> None:
    """Enlarge the system's type, in the windows that are open too."""
    before = {type_: font(type_) for type_ in Type}
    wanted = font_at(size)
    if wanted == QGuiApplication.font():
        return
    types = {
        widget: type_
        for widget in QApplication.allWidgets()
        for type_ in Type
        if widget.font() == before[type_]
    }
    QApplication.setFont(wanted)
    for widget, type_ in types.items():
        widget.setFont(font(type_))


def font_at(size: TextSize) -> QFont:
    """Ordinary type, as it would be with that text size."""
    result = QFont(_system_font())
    if size is not TextSize.NORMAL:
        result.setPointSizeF(QFontInfo(result).pointSizeF() * _TEXT_SCALES[size])
    return result


@cache
def _system_font() -> QFont:
    return QGuiApplication.font()


def label(
    text: str = "", type_: Type = Type.BODY, *, is_muted: bool = False, wraps: bool = True
) -> QLabel:
    """Plain text, whatever it holds."""
    result = QLabel(text, wordWrap=wraps, textFormat=Qt.TextFormat.PlainText)
    result.setFont(font(type_))
    result.setProperty("muted", is_muted)
    return result


def tile() -> QFrame:
    """A rounded surface that holds a group. Give it a layout."""
    return with_role(QFrame(), "tile")


def side_button(text: str = "") -> QPushButton:
    """A click leaves the keyboard with the table."""
    button = QPushButton(text, autoDefault=False)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return button


def primary(button: _Widget, is_so: bool = True) -> _Widget:
    """The one button that most players will want. A dialog's default is so already."""
    with_role(button, "primary" if is_so else "")
    if button.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
        button.style().polish(button)
        button.update()
    return button


def panel_width(panel: QWidget) -> int:
    """For lines of text beside the table, which keeps the larger part of a small window."""
    letter = panel.fontMetrics().averageCharWidth()
    return min(max(panel.window().width() * 3 // 8, narrowest_panel(panel)), letter * 56)


def narrowest_panel(panel: QWidget) -> int:
    """Large type makes do with fewer letters in a line."""
    return int(panel.fontMetrics().averageCharWidth() * _PANEL_LETTERS / magnification() ** 0.7)


def surface(widget: _Widget) -> _Widget:
    """Gives a bar or a panel the surface's colour."""
    return with_role(widget, "surface")


def unbroken(text: str) -> str:
    """So that no line begins with a per cent sign or a dash."""
    return re.sub(" (?=[%—])", "\N{NO-BREAK SPACE}", text)


def cards_in_colour(text: str, *, four_colours: bool = False) -> str:
    """Plain text as rich text, with each card's name bold and in its suit's colour."""
    now = colours()
    inks = (now.blue, now.warning) if four_colours else (now.text, now.bad)
    by_sign = dict(zip(SUIT_SIGNS, (*inks, now.bad, now.text), strict=True))
    text = unbroken(text)
    coloured = _CARD_NAME.sub(
        lambda name: f"<b style='color: {by_sign[name[1]].name()}'>{name[0]}</b>", escape(text)
    )
    return f"<span style='white-space: pre-wrap'>{coloured}</span>"


def apply(window: QWidget) -> None:
    """Styles a window and all that opens over it. Call it again for new colours or type."""
    if (sheet := _style_sheet()) != window.styleSheet():
        window.setStyleSheet(sheet)


def with_role(widget: _Widget, role: str) -> _Widget:
    """A role is a name in the style sheet."""
    widget.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
    widget.setProperty("role", role)
    return widget


def _style_sheet() -> str:
    now = colours()
    values = {name: colour.name() for name, colour in now._asdict().items()} | {
        "fill": _ACCENT_FILL,
        "deep": QColor(_ACCENT_FILL).darker(120).name(),
        "hover": blend(now.surface, now.text, 0.07).name(),
        "pressed": blend(now.surface, now.text, 0.14).name(),
        "edge": blend(now.line, now.text, 0.14).name(),
        "faint": blend(now.surface, now.text, 0.4).name(),
        "radius": f"{RADIUS}px",
        "inner": f"{scaled(16) - 2}px",  # of a check box whose border is thicker
        "icons": resource("icons", "controls").as_posix(),
    }
    sheet = re.sub(r"\$(\d+)", lambda length: f"{scaled(int(length[1]))}px", _SHEET)
    return re.sub(r"\$(\w+)", lambda name: values[name[1]], sheet)


# $name is a colour or a path; $16 is 16 pixels, which grow with the type.
_SHEET = """
QAbstractButton, QListView, QMenu { icon-size: $16; }
QMenu, QLineEdit, QLabel { selection-background-color: $fill; selection-color: white; }
*[role="surface"], *[role="heading"], QToolBar, QMenuBar, QStatusBar {
    background: $surface; border: none;
}
*[role="heading"], QStatusBar { border-top: 1px solid $line; }
QStatusBar::item { border: none; }
*[role="notice"] { background: $surface; border: 1px solid $edge; border-radius: 14px; }
*[role="tile"] { background: $surface; border: 1px solid $line; border-radius: $radius; }
QLabel[muted="true"] { color: $muted; }
QLabel[role="problem"] { color: $bad; }
QMenuBar { padding-top: 1px; }
QMenuBar::item { padding: 2px 8px; border-radius: 4px; }
QMenuBar::item:selected { background: $pressed; color: $text; }
QToolBar { padding: 0; }
*[role="separator"] { background: $line; margin: 8px 4px; }
QMainWindow::separator { background: $line; width: 1px; height: 1px; }

QToolButton { border: 1px solid transparent; border-radius: 6px; padding: 3px; }
QToolBar QToolButton { min-width: 28px; padding: 3px 0; }
QToolButton::menu-indicator { image: none; }
QToolButton[role="pill"] { background: $hover; border-radius: 14px; padding: 5px 2px 5px $10; }
QPushButton, QComboBox, QLineEdit {
    background: $surface; border: 1px solid $edge; border-radius: 6px; padding: 6px 14px;
}
QComboBox, QLineEdit { padding: 5px 8px; }
QToolButton:hover, QPushButton:hover, QComboBox:hover { background: $hover; }
QToolButton:pressed, QPushButton:pressed { background: $pressed; }
QToolButton:checked, QPushButton:checked { background: $wash; }
QToolButton:focus, QPushButton:focus, QComboBox:focus, QLineEdit:focus { border-color: $accent; }
QPushButton[role="primary"], QDialogButtonBox QPushButton:default {
    background: $fill; border-color: $fill; color: white;
}
QPushButton[role="primary"]:hover, QDialogButtonBox QPushButton:default:hover { background: $deep; }
QPushButton[role="primary"]:focus, QDialogButtonBox QPushButton:default:focus {
    border-color: $text;
}
QToolButton:disabled, QComboBox:disabled, QCheckBox:disabled { color: $faint; }
QPushButton:disabled, QPushButton[role="primary"]:disabled {
    color: $faint; background: transparent; border-color: $line;
}
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QDialogButtonBox QPushButton { padding: 6px 20px; }
QComboBox { combobox-popup: 0; }
QComboBox::drop-down { border: none; width: $24; }
QComboBox::down-arrow { image: url("$icons/down.svg"); width: $14; height: $14; }
QCheckBox { spacing: 8px; }
QCheckBox::indicator {
    width: $16; height: $16; background: $surface; border: 1px solid $muted; border-radius: 4px;
}
QCheckBox::indicator:focus { width: $inner; height: $inner; border: 2px solid $accent; }
QCheckBox::indicator:disabled { background: transparent; border-color: $line; }
QCheckBox::indicator:checked:enabled {
    background: $fill; border-color: $fill; image: url("$icons/tick.svg");
}

QTabWidget::pane { border-top: 1px solid $line; top: -1px; padding-top: 8px; }
QTabBar::tab { padding: 8px 16px; color: $muted; border-bottom: 3px solid transparent; }
QTabBar::tab:focus { background: $pressed; }
QTabBar::tab:hover { color: $text; }
QTabBar::tab:selected { color: $text; border-color: $accent; }

QListView, QTreeView, QTableView, QTextBrowser, QPlainTextEdit {
    background: $surface; alternate-background-color: $hover;
    border: 1px solid $line; border-radius: $radius; padding: 3px;
    selection-background-color: $wash; selection-color: $text;
}
QPlainTextEdit:focus { border-color: $accent; }
QComboBox QListView { border-radius: 0; }
QListView::item { padding: 3px; border: 1px solid transparent; border-radius: 6px; }
QListView::item:selected { border-color: $accent; }
QListView::item:hover { background: $hover; }
QListView::item:selected { background: $wash; color: $text; }
QTableView::item:selected { background: $fill; color: white; }
QTableView { gridline-color: $line; }
QTableView::item { padding: 0 2px; }
QHeaderView { background: $surface; }
QHeaderView::section {
    background: $surface; color: $muted; border: none; border-bottom: 1px solid $line;
    padding: 8px 4px 6px;
}
QHeaderView::section:vertical { border: none; padding: 0 4px; }
QHeaderView::up-arrow, QHeaderView::down-arrow {
    width: $9; height: $9; subcontrol-position: top center; subcontrol-origin: padding;
}
QHeaderView::up-arrow { image: url("$icons/up.svg"); }
QHeaderView::down-arrow { image: url("$icons/down.svg"); }
#qt_calendar_navigationbar { background: $window; }
QCalendarWidget QToolButton { color: $text; font-weight: bold; }
#qt_calendar_prevmonth { qproperty-icon: url("$icons/left.svg"); }
#qt_calendar_nextmonth { qproperty-icon: url("$icons/right.svg"); }
QAbstractScrollArea::corner { border: none; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: $12; }
QScrollBar:horizontal { height: $12; }
QScrollBar::handle { background: $faint; border-radius: 3px; margin: 3px; }
QScrollBar::handle:vertical { min-height: $28; }
QScrollBar::handle:horizontal { min-width: $28; }
QScrollBar::handle:hover { background: $muted; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QProgressBar { background: $pressed; border: none; border-radius: 3px; max-height: $6; }
QProgressBar::chunk { background: $fill; border-radius: 3px; }
"""
