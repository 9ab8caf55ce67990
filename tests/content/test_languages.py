"""Every language has the same pages, headings, formulas, widgets and messages."""

import json
import re

import pytest

from tests.hosting import ROOT

PAGES = ROOT / "docs" / "pages"
OTHERS = sorted(folder.name for folder in PAGES.iterdir() if folder.name != "en")
NAMES = sorted(page.relative_to(PAGES / "en").as_posix() for page in (PAGES / "en").rglob("*.md"))
CATALOGUES = [ROOT / "gdcore" / "locales", ROOT / "docs" / "widgets" / "locales"]


def structure(built, language, name):
    folder = name.removesuffix(".md").removesuffix("index")
    page = (built / ("" if language == "en" else language) / folder / "index.html").read_text()
    article = page[page.index("<article") : page.index("</article>")]
    return {
        "headings": re.findall(r'<h(\d) id="([^"]*)"', article),
        "formulas": re.findall(r'<math [^>]*display="block".*?</math>', article, re.S),
        "widgets": re.findall(r'data-widget="([^"]*)"', article),
        "properties": re.findall(r'\{"props":(\{[^}]*\})', article),
    }


def messages(language):
    files = [file for folder in CATALOGUES for file in (folder / language).glob("*.json")]
    pairs = [pair for file in files for pair in json.loads(file.read_bytes()).items()]
    assert len(pairs) == len(dict(pairs)), "a code is worded twice"
    return dict(pairs)


@pytest.mark.parametrize("language", OTHERS)
def test_the_same_pages(language):
    folder = PAGES / language
    assert sorted(page.relative_to(folder).as_posix() for page in folder.rglob("*.md")) == NAMES


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("language", OTHERS)
def test_the_same_structure(built, language, name):
    english = structure(built, "en", name)
    assert english["headings"]
    assert structure(built, language, name) == english


@pytest.mark.parametrize("language", OTHERS)
def test_the_same_messages_with_the_same_values(language):
    def values(catalogue):
        plural = {code: text for code, text in catalogue.items() if not code.endswith(".one")}
        return {code: set(re.findall(r"\{(\w+)\}", text)) for code, text in plural.items()}

    assert values(messages(language)) == values(messages("en"))


def test_every_code_in_the_source_is_worded():
    sources = [*(ROOT / "gdcore").rglob("*.py"), *(ROOT / "docs" / "widgets").rglob("*.ts*")]
    call = re.compile(r'\b(?:t|Message|refuse)\(\s*"([\w.]+)"')
    used = {code for source in sources for code in call.findall(source.read_text())}
    assert "verdict.converged" in used
    assert used - set(messages("en")) == set()
