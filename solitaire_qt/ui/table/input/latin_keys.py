"""Keys by their place on the keyboard, so that any alphabet plays like the Latin one."""

import sys

from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

_LATIN_PLACE = {
    ord(russian): ord(latin)
    for russian, latin in zip(
        "ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬБЮ", "QWERTYUIOPASDFGHJKLZXCVBNM,.", strict=True
    )
}
_OTHER_ALPHABETS = range(0x370, 0x1E00)
# What an American keyboard has at each number. Windows' scan codes are Linux's too.
_SCAN_CODES = {
    first + index: sign
    for first, row in ((2, "1234567890"), (16, "QWERTYUIOP"), (30, "ASDFGHJKL"), (44, "ZXCVBNM"))
    for index, sign in enumerate(row)
}
_MAC_KEY_CODES = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))


def latin_key(event: QKeyEvent) -> int:
    """A Latin layout goes by its own letters, as they are printed on its keys."""
    key, sign = event.key(), _american_sign(event)
    if sign.isdigit() and event.text():  # French and Czech layouts have digits only with Shift
        return ord(sign)
    if key in _LATIN_PLACE or key not in _OTHER_ALPHABETS:
        return _LATIN_PLACE.get(key, key)
    return ord(sign) if sign.isalpha() else key


def trigger_shortcut(window: QWidget, event: QKeyEvent) -> bool:
    """Trigger the window's action whose keys are in these places. Returns whether it has one.

    Qt itself matches no letter on a Russian layout, and nothing with no window manager.
    """
    pressed = QKeySequence(event.modifiers().value | latin_key(event))
    for action in window.actions():
        if action.isEnabled() and pressed in action.shortcuts():
            action.trigger()
            return True
    return False


def _american_sign(event: QKeyEvent) -> str:
    if sys.platform == "darwin":  # which has no scan codes, but numbers its virtual keys by place
        return _MAC_KEY_CODES.get(event.nativeVirtualKey(), "")
    # X11 and Wayland add eight.
    return _SCAN_CODES.get(event.nativeScanCode() - (0 if sys.platform == "win32" else 8), "")


def latin_letter(event: QKeyEvent) -> str:
    """The key's letter or digit in lower case, or nothing."""
    key = latin_key(event)
    return chr(key).lower() if key < 128 and chr(key).isalnum() else ""
