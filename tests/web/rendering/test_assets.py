import re
import runpy

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from app.web.rendering import assets, renderer, static_router
from app.web.rendering.folders import STATIC, TEMPLATES


@pytest.fixture
def client():
    app = FastAPI()
    app.include_router(static_router)
    return TestClient(app)


def test_a_file_under_todays_stamp_is_kept_for_a_year(client):
    response = client.get(renderer().static("vendor/htmx/htmx.min.js"))
    assert response.headers["cache-control"] == "public, max-age=31536000, immutable"
    assert response.headers["content-type"].startswith("text/javascript")


def test_a_file_under_an_old_stamp_is_served_but_not_kept(client):
    response = client.get("/static/0000000000/css/base.css")
    assert (response.status_code, response.headers["cache-control"]) == (200, "no-cache")


@pytest.mark.parametrize("name", ["css", "css/none.css", "%2e%2e/pyproject.toml"])
def test_only_the_static_folders_files_are_served(client, name):
    assert client.get(renderer().static(name)).status_code == 404


def test_changing_one_module_moves_the_modules_that_import_it(monkeypatch, tmp_path):
    module = tmp_path / "imported.js"
    monkeypatch.setattr(assets, "static_files", lambda: {"imported.js": module})
    stamps = set()
    for source in ("export const a = 1;", "export const a = 2;"):
        module.write_text(source)
        stamps.add(assets.current_stamp.__wrapped__())
    assert len(stamps) == 2


def test_addresses_follow_a_proxys_prefix():
    behind_proxy = renderer(root="/games")
    assert behind_proxy.url("/about") == "/games/about"
    assert 'href="/games/static/' in behind_proxy.icon("hood")


def test_every_icon_that_is_named_has_been_copied_in():
    named = runpy.run_path(str(STATIC.parent / "scripts" / "vendor"))["named_icons"]()
    assert "open-book" in named
    missing = {
        name: path for name, path in named.items() if f"vendor/game-icons/{name}.svg" not in assets.static_files()
    }
    assert not missing, "Run scripts/vendor."


def test_every_file_that_a_template_or_a_stylesheet_names_exists():
    for template in TEMPLATES.rglob("*.html"):
        for name in re.findall(r"""\bstatic\(["']([^"']+)["']\)""", template.read_text("utf-8")):
            assert (STATIC / name).is_file(), template
    for sheet in STATIC.rglob("*.css"):
        for name in re.findall(r"""url\("(?!data:)([^"#]+)""", sheet.read_text("utf-8")):
            assert (sheet.parent / name).is_file(), sheet


def test_no_rule_makes_a_browser_restyle_the_whole_table_at_every_change():
    """Chromium pools what follows every `:has()`. One such rule that could match any element spoils them all."""
    for sheet in STATIC.rglob("*.css"):
        for selector in re.findall(r"^.*:has\(.*[,{]$", sheet.read_text("utf-8"), re.MULTILINE):
            bare = selector
            while "(" in bare:
                bare = re.sub(r"\([^()]*\)", "", bare.replace(":is(", "listed(").replace(":has(", ".has("))
            *before, subject = bare.rstrip(",{").split()
            assert not (before and subject[0] in ":*"), f"{sheet.name}: give this a class: {selector}"


@pytest.mark.parametrize("letter", "aąłśЖё")
def test_every_face_has_polish_and_russian_letters(letter):
    faces = {}
    for rule in (STATIC / "vendor/fonts/fonts.css").read_text("utf-8").split("@font-face")[1:]:
        ranges = re.findall(r"U\+(\w+)(?:-(\w+))?", rule)
        covered = any(int(first, 16) <= ord(letter) <= int(last or first, 16) for first, last in ranges)
        faces.setdefault(rule.partition("src:")[0], []).append(covered)
    assert faces
    assert [face for face, subsets in faces.items() if not any(subsets)] == []
