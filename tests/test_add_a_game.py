"""docs/add-a-game.md is true: its excerpts are real, and its commands add a whole game to a copy of the project."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import LAPTOP, Screens, choose, launch_chromium, pick, until_live
from tests.support.process import ROOT, server_process

PAGE = (ROOT / "docs/add-a-game.md").read_text("utf-8")
EXCERPTS = re.findall(r"^```\w+\n(?:#|\{#) (\S+/\S+\.\w+)(?: #\})?\n(.*?)^```", PAGE, re.M | re.S)
COMMANDS = [shlex.split(line, comments=True) for line in re.search(r"```sh\n(.*?)```", PAGE, re.S)[1].splitlines()]
PROJECT = ("app", "migrations", "static", "templates", "tests", "babel.cfg", "pyproject.toml")
DOOMTRACK = (sys.executable, "-m", "app.cli")


def run(project, *command):
    settings = {"PYTHONPATH": ".", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}  # the plugins take seconds to import
    done = subprocess.run(command, cwd=project, capture_output=True, text=True, env=os.environ | settings)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def arguments_of(program):
    (command,) = (command for command in COMMANDS if program in command)
    return command[command.index(program) + 1 :]


def fingerprints(project):
    files = (path for path in project.rglob("*") if path.is_file() and "cache" not in str(path.relative_to(project)))
    return {path.relative_to(project): sha256(path.read_bytes()).digest() for path in files}


@pytest.fixture
def bare_project(tmp_path):
    for name in PROJECT:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy2)(ROOT / name, tmp_path / name)
    return tmp_path


def add_the_game(project):
    source, target = arguments_of("cp")[1:]
    shutil.copytree(project / source, project / target, dirs_exist_ok=True)
    return project


def test_every_excerpt_is_in_the_file_that_it_names():
    assert len(EXCERPTS) == len(re.findall(r"^```(?!sh)\w+", PAGE, re.M)) > 0
    for file, excerpt in EXCERPTS:
        assert excerpt in (ROOT / "tests/example" / file).read_text("utf-8"), file


def test_the_example_passes_the_conformance_suite(bare_project):
    report = run(add_the_game(bare_project), sys.executable, "-m", "pytest", "-v", *arguments_of("scripts/test"))
    ran = set(re.findall(r"^tests/conformance/(\w+\.py)::.* PASSED", report, re.M))
    assert ran == {file.name for file in (ROOT / "tests/conformance").glob("test_*.py")}


@pytest.mark.long
def test_the_example_passes_the_long_conformance_tests(bare_project):
    run(
        add_the_game(bare_project),
        sys.executable,
        "-m",
        "pytest",
        "--long",
        "-m",
        "long",
        *arguments_of("scripts/test"),
    )


@pytest.mark.long
def test_the_example_changes_nothing_outside_its_own_folders(bare_project):
    run(bare_project, sys.executable, "-m", "app.locales")  # puts in order what was added by hand
    before = fingerprints(bare_project)
    project = add_the_game(bare_project)
    run(project, sys.executable, "-m", "app.locales", *arguments_of("app.locales"))
    changed = {path for path, _digest in fingerprints(project).items() ^ before.items()}
    assert changed
    assert [path for path in changed if "pearls" not in path.parts] == []


@pytest.mark.long
def test_the_example_passes_the_style_type_and_import_checks(bare_project):
    project = add_the_game(bare_project)
    run(project, Path(sys.executable).with_name("ruff"), "check")
    run(project, Path(sys.executable).with_name("ruff"), "format", "--check")
    run(project, sys.executable, "-m", "mypy", "app/games/pearls")
    run(project, Path(sys.executable).with_name("lint-imports"))


@pytest.mark.long
def test_the_example_gets_a_table_bots_a_referee_and_a_screen(bare_project):
    project = add_the_game(bare_project)
    assert re.search(r"Finished +100\n", run(project, *DOOMTRACK, "simulate", *arguments_of("simulate")))
    with server_process(project / "data", command=DOOMTRACK, cwd=project) as server, sync_playwright() as playwright:
        table = httpx.post(f"{server.url}/api/v1/tables", json={"game": "pearls", "players": 2, "seed": 2}).json()
        screens = Screens(launch_chromium(playwright))
        links = table["seats"][0], table["referee"], table["screen"]
        player, referee, screen = pages = [screens.open(link["url"], **LAPTOP) for link in links]
        for page in pages:
            until_live(page)

        pick(player, "kelp")
        expect(screen.locator("#log")).to_contain_text("swims down: The kelp")

        form = referee.locator("#correction")
        form.locator('[name="field.seat"]').select_option(label="Frog")
        form.locator('[name="field.depth"]').select_option(label="The trench")
        form.get_by_label("Reason").fill("A strong current")
        form.get_by_role("button", name="Apply").click()
        expect(player.locator("#prompt")).to_contain_text("Gather 8 shells")
        choose(player, "gather")
        expect(player.locator("#log")).to_contain_text("Pearls in your bag")
        expect(screen.locator("#seat-panel-0")).to_contain_text("Shells 8")
        expect(screen.locator("#log")).not_to_contain_text("Pearls in your bag")

        for seat in range(2):
            referee.locator(f"#roster-{seat}").get_by_role("button", name="Hand to a bot").click()
        for page in (player, screen):
            expect(page.locator("#ending")).to_contain_text("The bed is empty")
        assert screens.errors == []
