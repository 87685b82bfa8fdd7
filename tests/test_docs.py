"""The manual's links lead somewhere, and the README leads to all of it."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
README, PAGES = ROOT / "README.md", sorted(ROOT.glob("docs/*.md"))


def prose(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    for target in re.findall(r"\]\(([^)\s]+)\)", prose(page)):
        if "://" not in target:
            path, _hash, anchor = target.partition("#")
            yield target, (page.parent / path).resolve() if path else page, anchor


def broken_links(page):
    return [link for link, file, anchor in links(page) if not file.exists() or (anchor and anchor not in anchors(file))]


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_links_and_their_anchors_resolve(page):
    assert broken_links(page) == []


def test_a_link_to_a_missing_page_or_heading_is_found(tmp_path):
    (page := tmp_path / "page.md").write_text("# A club's `data`\n[a](#a-clubs-data) [b](page.md#gone) [c](gone.md)")
    assert broken_links(page) == ["page.md#gone", "gone.md"]


def test_the_readme_lists_every_page_and_every_picture_is_shown():
    assert set(PAGES) <= {file for _link, file, _anchor in links(README)}
    shown = {file for page in (README, *PAGES) for _link, file, _anchor in links(page)}
    assert set(ROOT.glob("docs/images/*")) <= shown


def test_the_scripts_and_the_tests_that_the_manual_names_exist():
    for page in (README, *PAGES):
        for path in re.findall(r"(?<![\w/])(?:scripts/\w+|(?:tests|benchmarks)/[\w/]+\.py)", page.read_text("utf-8")):
            assert (ROOT / path).exists() or (ROOT / "tests/example" / path).exists(), f"{page.name}: {path}"
