"""The child process that makes a safe copy of a deck or a picture, within limits."""

import base64
import faulthandler
import os
import sys
import zlib
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import msgspec
from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage, QImageReader, QImageWriter, QPainter

from solitaire_qt.engine.cards import DECK
from solitaire_qt.ui.art.own.copies import Problem, Role, SafeCopy, Unusable
from solitaire_qt.ui.art.own.decks import OtherDeck, read_index, svg_renderer
from solitaire_qt.ui.assets import Stamp, stamp_of

if sys.platform != "win32":
    import resource

_MOST_MEGABYTES = 40  # of all the files together, unpacked
_MOST_MEGAPIXELS = 60  # of one picture
_MOST_INNER_MEGAPIXELS = 20  # of all the pictures in a drawing
_MOST_MEMORY = 2**30
_MOST_DRAWING_MEGABYTES = 100  # for a deck's filters, masks and patterns
# The window draws a deck again, whereas a picture costs it little once it has been copied.
_PROCESSOR_SECONDS = {Role.DECK: 6, Role.BACK: 15, Role.TABLE: 15}
_MOST_SECONDS = 30  # by the clock, for a file that never arrives
_LONGEST_SIDES = {Role.BACK: 1200, Role.TABLE: 3840}
_INNER_DRAWING_SIDE = 560
_TRIAL_CARD = QSize(200, 280)  # as large as on a full HD screen
_QUICK_PNG = 80  # Qt's "quality" of a PNG is how little it is compressed
_KEEP_SHAPE = Qt.AspectRatioMode.KeepAspectRatio
_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"


def serve(role: Role, path: Path) -> None:
    """Write a `SafeCopy` or an `Unusable` to standard output; nothing, if a limit is passed."""
    platform = ["-platform", "offscreen"] if sys.platform == "linux" else []
    _application = QGuiApplication(["solitaire-qt", *platform])  # a drawing may have text
    faulthandler.dump_traceback_later(_MOST_SECONDS, file=2, exit=True)
    if sys.platform != "win32":
        with suppress(ValueError):  # the limit is lower already
            resource.setrlimit(resource.RLIMIT_CPU, (_PROCESSOR_SECONDS[role],) * 2)
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY,) * 2)
    with os.fdopen(1, "wb", closefd=False) as output:
        output.write(msgspec.msgpack.encode(_outcome(role, path)))


def _outcome(role: Role, path: Path) -> SafeCopy | Unusable:
    reader = _Reader(path)
    try:
        if role is Role.DECK:
            data, aspect = _tried_deck(reader, path)
        else:
            data, aspect = _png(reader.picture(reader.read(path), _LONGEST_SIDES[role])), 0
    except _UnusableError as error:
        return Unusable(error.problem, {"file": path.name, **error.fields})
    except ElementTree.ParseError:
        problem = Problem.NOT_A_DECK if role is Role.DECK else Problem.NOT_A_PICTURE
        return Unusable(problem, {"file": path.name})
    return SafeCopy(data, aspect, tuple(reader.sources.items()))


def _tried_deck(reader: "_Reader", path: Path) -> tuple[bytes, float]:
    """Return a deck's drawing and aspect, having drawn each card to see that it can be done."""
    if path.suffix.lower() == ".desktop":
        reader.read(path)
        index = read_index(path)
        if index is None or not reader.is_in_folder(index.drawing):
            raise _UnusableError(Problem.NOT_A_DECK)
        path = index.drawing
    data = reader.drawing(reader.read(path))
    deck = OtherDeck(data)
    if len(deck.missing) >= len(DECK):
        raise _UnusableError(Problem.NOT_A_DECK)
    if deck.missing:
        raise _UnusableError(Problem.CARD_MISSING, card=deck.missing[0])
    memory_before = _peak_megabytes()
    image = QImage(_TRIAL_CARD, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for card in (*DECK, None):
            deck.paint(painter, QRectF(image.rect()), card)
    # QtSvg goes on without a buffer that it cannot get, so the hard limit alone would pass it.
    if _peak_megabytes() - memory_before > _MOST_DRAWING_MEGABYTES:
        raise _UnusableError(Problem.TOO_COSTLY)
    return data, deck.aspect


def _peak_megabytes() -> float:
    if sys.platform == "win32":
        return 0
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 10**6


class _UnusableError(Exception):
    def __init__(self, problem: Problem, **fields: str | int) -> None:
        self.problem, self.fields = problem, fields


class _Reader:
    """Reads the chosen file and those that it names, and counts what they cost together."""

    def __init__(self, chosen: Path) -> None:
        self.sources: dict[bytes, Stamp] = {}
        self._folder = Path(os.path.realpath(chosen)).parent
        self._bytes_left = _MOST_MEGABYTES * 10**6
        self._inner_pixels = 0

    def is_in_folder(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(self._folder)

    def read(self, path: Path) -> bytes:
        stamp = stamp_of(path)
        if stamp is None or not path.is_file():  # a pipe would never end
            raise _UnusableError(Problem.UNREADABLE)
        self.sources[os.fsencode(path)] = stamp
        try:
            with path.open("rb") as file:
                return self._unpacked(file.read(self._bytes_left + 1))
        except OSError:
            raise _UnusableError(Problem.UNREADABLE) from None

    def picture(self, data: bytes, longest_side: int) -> QImage:
        """Return a picture no larger than `longest_side`. A drawing is drawn at just that size."""
        kind, size = _kind_and_size(data)
        if kind is None:
            return self._drawn(data, longest_side)
        if size.width() * size.height() > _MOST_MEGAPIXELS * 10**6:
            raise _UnusableError(Problem.TOO_MANY_PIXELS, limit=_MOST_MEGAPIXELS)
        QImageReader.setAllocationLimit(_MOST_MEGAPIXELS * 8)  # megabytes, at 16 bits a channel
        buffer = _buffer(data)
        reader = QImageReader(buffer)
        reader.setAutoTransform(True)
        image = reader.read()
        if image.isNull():
            raise _UnusableError(Problem.NOT_A_PICTURE)
        image.convertTo(QImage.Format.Format_ARGB32_Premultiplied)
        if max(image.width(), image.height()) <= longest_side:
            return image
        smooth = Qt.TransformationMode.SmoothTransformation
        return image.scaled(longest_side, longest_side, _KEEP_SHAPE, smooth)

    def drawing(self, data: bytes) -> bytes:
        """Return an SVG with its pictures inside it, so that QtSvg opens no file."""
        try:
            root = ElementTree.fromstring(data)  # this drops any link to a style sheet
        except (ValueError, LookupError) as error:  # an unknown encoding
            raise ElementTree.ParseError from error
        for element in root.iter():
            if element.tag.rpartition("}")[2].lower() in ("image", "feimage"):
                for name, address in element.items():
                    if name.endswith("href") and address.strip():
                        element.set(name, self._embedded(address.strip()))
        _mend_for_qt(root)
        return _svg_bytes(root)

    def _embedded(self, address: str) -> str:
        """Return the picture at an address as a `data:` address."""
        is_inside = address.startswith("data:")
        try:
            data = self._unpacked(_data_in(address)) if is_inside else self._beside(address)
        except (ValueError, OSError):
            data = b""
        kind, size = _kind_and_size(data)
        if kind is None:
            try:
                data = _png(self._drawn(data, _INNER_DRAWING_SIDE))
            except (ElementTree.ParseError, RecursionError):
                other = address.partition(",")[0] if is_inside else address
                raise _UnusableError(Problem.REACHES_OUT, other=other[-80:]) from None
            kind, size = _kind_and_size(data)
        self._inner_pixels += size.width() * size.height()
        if self._inner_pixels > _MOST_INNER_MEGAPIXELS * 10**6:
            raise _UnusableError(Problem.TOO_MANY_PIXELS, limit=_MOST_INNER_MEGAPIXELS)
        return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"

    def _beside(self, address: str) -> bytes:
        """Return a plain file of the chosen file's folder; for anything else, nothing."""
        path = self._folder / unquote(address.removeprefix("file://"))
        # The name is judged first, since even to look at a network path is to reach out.
        is_named_inside = Path(os.path.normpath(path)).is_relative_to(self._folder)
        is_allowed = is_named_inside and self.is_in_folder(path) and path.is_file()
        return self.read(path) if is_allowed else b""

    def _drawn(self, data: bytes, longest_side: int) -> QImage:
        renderer = svg_renderer(self.drawing(data))
        size = renderer.viewBoxF().size().scaled(longest_side, longest_side, _KEEP_SHAPE).toSize()
        if not renderer.isValid() or size.isEmpty():
            raise ElementTree.ParseError
        image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            renderer.render(painter)
        return image

    def _unpacked(self, data: bytes) -> bytes:
        if data.startswith(b"\x1f\x8b") and len(data) <= self._bytes_left:
            try:
                data = zlib.decompressobj(wbits=31).decompress(data, self._bytes_left + 1)
            except zlib.error:
                raise _UnusableError(Problem.UNREADABLE) from None
        self._bytes_left -= len(data)
        if self._bytes_left < 0:
            raise _UnusableError(Problem.TOO_LARGE, limit=_MOST_MEGABYTES)
        return data


def _kind_and_size(data: bytes) -> tuple[str | None, QSize]:
    """Read a picture's header. The kind is None for an SVG, which Qt would load whole."""
    buffer = _buffer(data)
    reader = QImageReader(buffer)
    kind = bytes(reader.format().data()).decode()
    if kind in ("", "svg", "svgz") or not reader.size().isValid():
        return None, QSize()
    return kind, reader.size()


def _data_in(address: str) -> bytes:
    header, _, text = address.partition(",")
    data = unquote_to_bytes(text)
    return base64.b64decode(data + b"==") if header.endswith("base64") else data


def _buffer(data: bytes) -> QBuffer:
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    return buffer


def _png(image: QImage) -> bytes:
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png")
    writer.setQuality(_QUICK_PNG)
    if not writer.write(image):
        raise _UnusableError(Problem.TOO_COSTLY)
    return bytes(buffer.data().data())


def _mend_for_qt(root: Element) -> None:
    """Rewrite what Aisleriot's decks use and QtSvg draws wrongly, as far as it is understood."""
    if root.find(".//*[@id='club_1']") is not None:
        with suppress(ValueError, LookupError, ZeroDivisionError):
            _size_symbols(root)
        # Unclipped, such a rectangle would cover its card.
        for rect in root.iterfind(f".//{{{_SVG}}}rect[@clip-path]"):
            rect.set("display", "none")


def _svg_bytes(root: Element) -> bytes:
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
