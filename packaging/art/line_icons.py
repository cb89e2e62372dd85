"""The one-colour icons of the toolbar and the table, on a grid of 24."""

from svg import CURRENT, circle, document, dots, line, mirrored, rounded

_RING = circle(12, 12, 9)
_UNDO = "M8 5L4 9L8 13M4 9L14 9C21.5 9 21.5 19 14 19L9 19"

_ICONS = {
    "new": rounded(5, 3, 14, 18, 2.5) + "M12 9V15M9 12H15",
    "restart": "M4 4V9H9M4.6 9A8 8 0 1 1 4.6 15",
    "undo": _UNDO,
    "redo": mirrored(_UNDO, 12),
    "hint": "M9 17C9 14 6 13 6 9A6 6 0 0 1 18 9C18 13 15 14 15 17ZM10 21H14",
    "games": rounded(10, 4, 11, 16, 2) + "M6.5 6.5L4 7.2Q2.2 7.8 2.7 9.6L5.2 18.5Q5.5 19.5 6.5 19.8"
    "M15.5 10L17 12L15.5 14L14 12Z",
    "statistics": "M4 4V20H21M9 16V12M14 16V6M19 16V10",
    "options": "M3 7H6M12 7H21M3 17H12M18 17H21" + dots(3, (9, 7), (15, 17)),
    "rules": "M12 7Q9 4 3 5V18Q9 17 12 20Q15 17 21 18V5Q15 4 12 7V20",
    "pause": rounded(6, 5, 4, 14, 1) + rounded(14, 5, 4, 14, 1),
    "play": "M7 4.5L19 12L7 19.5Z",
    "step": "M19 5V19M5 5L15 12L5 19Z",
    "review": circle(10.5, 10.5, 7.5) + "M16 16L21 21M7 12L9.5 9.5L11.5 11.5L14 9",
    "rewind": "M5 5V19M19 5L9 12L19 19Z",
    "star": "M12 3L14.7 9L21 9.6L16.2 13.9L17.6 20.3L12 17L6.4 20.3L7.8 13.9L3 9.6L9.3 9Z",
    "close": "M6 6L18 18M18 6L6 18",
    "redeal": "M20 4V9H15M19.4 9A8 8 0 0 0 4.3 10M4 20V15H9M4.6 15A8 8 0 0 0 19.7 14",
    "blocked": _RING + "M5.8 5.8L18.2 18.2",
    "check": _RING + "M8 12.3L11 15.2L16 9.2",
    "cross": _RING + "M9 9L15 15M15 9L9 15",
    "rise": _RING + "M12 16.5V8M8.3 11.5L12 7.8L15.7 11.5",
    "fall": _RING + "M12 7.5V16M8.3 12.5L12 16.2L15.7 12.5",
    "question": _RING
    + "M9.3 9.5C9.6 6.3 14.7 6.3 14.7 9.6C14.7 11.5 12 11.6 12 13.2"
    + circle(12, 16.7, 0.15),
    "thinking": "M6 3H18M6 21H18M7.5 3V6Q7.5 9 12 12Q16.5 15 16.5 18V21"
    "M16.5 3V6Q16.5 9 12 12Q7.5 15 7.5 18V21",
}
# A style sheet cannot recolour these, so each has a colour that suits light and dark alike.
_GREY = "#808488"
_CONTROLS = {
    "down": ("M5 9L12 16L19 9", _GREY),
    "up": ("M5 15L12 8L19 15", _GREY),
    "left": ("M15 5L8 12L15 19", _GREY),
    "right": ("M9 5L16 12L9 19", _GREY),
    "tick": ("M6 12.5L10.5 17L18 7.5", "#ffffff"),
}


def files() -> dict[str, str]:
    icons = {f"line/{name}": line(path, CURRENT, 2) for name, path in _ICONS.items()}
    icons |= {f"controls/{name}": line(*look, 3) for name, look in _CONTROLS.items()}
    return {f"icons/{name}.svg": document(24, 24, body) for name, body in icons.items()}
