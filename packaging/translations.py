"""Brings the .ts files up to date with the source, and compiles them.

Run it after changing a text, fill in what it lists (Qt Linguist will do), and run it again.
Qt's lupdate cannot gather the texts: many are in packages that must not import Qt.
"""

import ast
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"
CONTEXT = "solitaire"
# Every value of these enums, and of each subclass of `Sentence`, is a sentence.
SENTENCE_ENUMS = ("Refused", "Problem", "Joint")


def source_texts() -> dict[str, bool]:
    """Each text to translate, and whether it has plural forms."""
    texts: dict[str, bool] = {}
    for path in sorted((ROOT / "solitaire_qt").rglob("*.py")):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        found = sorted((each for node in nodes for each in _texts_in(node)), key=_place)
        texts |= {str(text.value): is_plural for text, is_plural in found}
    return texts


def _place(found: tuple[ast.Constant, bool]) -> tuple[int, int]:
    return found[0].lineno, found[0].col_offset


def _texts_in(node: ast.AST) -> Iterator[tuple[ast.Constant, bool]]:
    match node:
        case ast.Call(
            ast.Name("tr" | "later") | ast.Attribute(attr="tr"), [ast.Constant() as text, *_]
        ):
            yield text, False
        case ast.Call(ast.Name("trn") | ast.Attribute(attr="trn"), [_, ast.Constant() as text, *_]):
            yield text, True
        case ast.ClassDef(name, bases) if name in SENTENCE_ENUMS or "Sentence" in map(
            ast.unparse, bases
        ):
            for member in node.body:
                if isinstance(member, ast.Assign) and isinstance(member.value, ast.Constant):
                    yield member.value, False


def read_translations(path: Path) -> dict[str, list[str]]:
    """Each finished translation, with one form or with all its plural forms."""
    translations = {}
    for message in ElementTree.parse(path).iter("message"):
        element = message.find("translation")
        if element is not None and element.get("type") != "unfinished":
            forms = [form.text or "" for form in element.findall("numerusform") or [element]]
            translations[message.findtext("source", "")] = forms
    return translations


def write_translations(path: Path, translations: dict[str, list[str]]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=path.stem.partition("_")[2])
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text, is_plural in source_texts().items():
        message = ElementTree.SubElement(
            context, "message", {"numerus": "yes"} if is_plural else {}
        )
        ElementTree.SubElement(message, "source").text = text
        element = ElementTree.SubElement(message, "translation")
        if text not in translations:
            element.set("type", "unfinished")
            print(f"{path.name}: to translate: {text}")
        for form in translations.get(text, [""]):
            (ElementTree.SubElement(element, "numerusform") if is_plural else element).text = form
    ElementTree.indent(root)
    body = ElementTree.tostring(root, encoding="unicode")
    header = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    path.write_text(f"{header}{body}\n", encoding="utf-8")


def main() -> None:
    lrelease = Path(sys.executable).with_name("pyside6-lrelease")
    for path in sorted(FOLDER.glob("*.ts")):
        write_translations(path, read_translations(path))
        subprocess.run([lrelease, "-silent", path], check=True)


if __name__ == "__main__":
    main()
