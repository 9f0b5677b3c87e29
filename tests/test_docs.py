"""The docs' links and anchors resolve, and the source and the labels that they name exist."""

import re
from pathlib import Path

import pytest

from tests.test_wording import texts

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]

FENCED = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)
CODE = re.compile(rf"{FENCED.pattern}|`[^`]+`", FENCED.flags)
LINK = re.compile(r'\]\(([^)\s]+)\)|\b(?:src|href)="([^"]+)"')
FOLDERS = r"gamehub|tests|packaging|resources|docs|\.ci|\.github"
LAYERS = "model|session|ui|phones|bots|commands|entry"
SOURCE_PATH = re.compile(rf"({FOLDERS}|{LAYERS})/[\w./*-]*|[\w./*-]+\.(py|js|toml)")
MODULE = re.compile(r"(gamehub\.model|tests)(\.[a-z_]+)+")
# The program inside the portable Linux package.
NOT_SOURCE = {"gamehub/gamehub"}

FOR_PLAYERS = sorted((ROOT / "docs" / "playing").glob("*.md"))
IN_SPANISH = {"guia.md", "docentes.md"}
BOLD = re.compile(r"\*\*(.+?)\*\*", re.DOTALL)
FILLED_IN = re.compile(r" ?(\{\w+\}|…)")


def links(page):
    found = LINK.findall(CODE.sub("", page.read_text(encoding="utf-8")))
    return [link for link in map("".join, found) if not re.match(r"\w+:", link)]


def anchors(page):
    """As GitHub makes them from the headings."""
    text = FENCED.sub("", page.read_text(encoding="utf-8"))
    headings = re.findall(r"^#+ (.+)", text, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    def resolves(link):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        return target.exists() and (not anchor or anchor in anchors(target))

    return [link for link in links(page) if not resolves(link)]


def missing_source(page):
    """A path starts at the root or in the package. A word in capitals stands for any name."""

    def exists(path):
        pattern = re.sub(r"[A-Z]{2,}", "*", path).rstrip("/")
        return any(any(base.glob(pattern)) for base in (ROOT, ROOT / "gamehub"))

    def is_missing(word):
        if SOURCE_PATH.fullmatch(word):
            return not exists(word)
        path = word.replace(".", "/")
        return MODULE.fullmatch(word) and not (exists(path) or exists(f"{path}.py"))

    code = CODE.findall(page.read_text(encoding="utf-8"))
    words = (word for span in code for word in span.strip("`").split())
    return [word for word in words if word not in NOT_SOURCE and is_missing(word)]


def unknown_labels(page):
    """Bold is a label, or a path of them, unless it ends as a sentence does."""
    language = "es" if page.name in IN_SPANISH else "en"
    known = {FILLED_IN.sub("…", text) for _, text in texts(language)}
    bold = (" ".join(found.split()) for found in BOLD.findall(page.read_text(encoding="utf-8")))
    labels = (label for path in bold if path[-1] not in ".:" for label in path.split(" › "))
    return [label for label in labels if FILLED_IN.sub("…", label) not in known]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_what_a_page_points_to_is_there(page):
    assert (broken_links(page), missing_source(page)) == ([], [])


@pytest.mark.parametrize("page", FOR_PLAYERS, ids=lambda page: page.name)
def test_each_label_is_a_text_of_the_app(page):
    assert unknown_labels(page) == []


def test_a_label_that_is_gone_or_in_another_language_is_found(tmp_path):
    page = tmp_path / "guia.md"
    page.write_text("**Soy…** **Puntos › Peñas** **Start** **Una frase.**", encoding="utf-8")
    assert unknown_labels(page) == ["Peñas", "Start"]


def test_the_index_lists_every_page():
    index = ROOT / "docs" / "README.md"
    assert {index, *(index.parent / link for link in links(index))} == {*index.parent.rglob("*.md")}


def test_what_is_not_there_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        '# A `title`\n[a](#a-title) [b](page.md#gone) [c](gone.md) <img src="gone.png">\n'
        "`cli.py` `ui/NAME/game.py` `ui/gone/` `gone.py`\n```sh\npython -m tests.gone\n```\n"
    )
    assert broken_links(page) == ["page.md#gone", "gone.md", "gone.png"]
    assert missing_source(page) == ["ui/gone/", "gone.py", "tests.gone"]
