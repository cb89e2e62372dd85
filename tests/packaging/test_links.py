"""The documentation's links lead somewhere, and the source files that it names exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = sorted(
    page
    for pattern in ("*.md", "docs/*.md", "resources/manual/*.md")
    for page in ROOT.glob(pattern)
)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_its_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)(.+?)\)", page.read_text(encoding="utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_every_source_file_that_a_page_names_exists():
    folders = (ROOT / name for name in ("solitaire_qt", "packaging", "tests"))
    sources = [path.as_posix() for folder in folders for path in folder.rglob("*.py")]
    for page in PAGES:
        for name in re.findall(r"`([\w/]+\.py)\b", page.read_text(encoding="utf-8")):
            assert any(source.endswith(f"/{name}") for source in sources), (page.name, name)
