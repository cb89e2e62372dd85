"""Rewrites what some decks use and QtSvg draws wrongly."""

from contextlib import suppress
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"


def mend_for_qt(root: Element) -> None:
    """Only Aisleriot's decks need it. What cannot be understood is left for QtSvg to judge."""
    if root.find(".//*[@id='club_1']") is not None:
        with suppress(ValueError, LookupError, ZeroDivisionError):
            _size_symbols(root)
        # Unclipped, such a rectangle would cover its card.
        for rect in root.iterfind(f".//{{{_SVG}}}rect[@clip-path]"):
            rect.set("display", "none")


def svg_bytes(root: Element) -> bytes:
    """Write a drawing with the prefixes that QtSvg expects."""
    ElementTree.register_namespace("", _SVG)
    ElementTree.register_namespace("xlink", _XLINK)
    return bytes(ElementTree.tostring(root))


def _size_symbols(root: Element) -> None:
    """QtSvg ignores the size that a `use` gives a symbol, so each becomes a unit square."""
    names = set()
    for symbol in root.findall(f".//{{{_SVG}}}symbol[@viewBox][@id]"):
        left, top, width, height = map(
            float, symbol.attrib.pop("viewBox").replace(",", " ").split()
        )
        unit = f"scale({1 / width} {1 / height}) translate({-left} {-top})"
        group = Element(f"{{{_SVG}}}g", symbol.attrib, transform=unit)
        group.extend(symbol)
        names.add(f"#{symbol.get('id')}")
        symbol.tag, symbol.attrib, symbol[:] = f"{{{_SVG}}}defs", {}, [group]
    for use in root.iter(f"{{{_SVG}}}use"):
        if (use.get(f"{{{_XLINK}}}href") or use.get("href")) in names:
            place = " ".join(use.attrib.pop(name, "0") for name in ("x", "y"))
            size = " ".join(use.attrib.pop(name) for name in ("width", "height"))
            use.set(
                "transform", f"{use.get('transform', '')} translate({place}) scale({size})".strip()
            )
