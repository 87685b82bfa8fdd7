"""Nothing that a release offered to other programs, or wrote into its saves, has been taken away."""

import json
from functools import cache, reduce

import pytest

from tests.support.freezing import Release, releases
from tests.support.freezing.__main__ import obstacle
from tests.support.freezing.breaches import FINDERS
from tests.support.freezing.promises import DESCRIBERS

GONE = object()
NEW_TABLE = "paths|/api/v1/tables|post|requestBody|content|application/json|schema"
STATE = "components|schemas|TableState"
NEEDED = {"name": "more", "in": "query", "required": True, "positional": True, "schema": {}}
OPTIONAL = NEEDED | {"required": False}


@cache
def today(subject):
    return json.loads(json.dumps(DESCRIBERS[subject]()))


@pytest.mark.parametrize("subject", DESCRIBERS)
def test_what_a_release_promised_still_holds(release, subject):
    assert list(FINDERS[subject](release.read(f"{subject}.json"), today(subject))) == []


def breaches_after(subject, *changes):
    """Each change is a path in the first release's description, and what is put there or made of what is there."""
    old, new = (releases()[0].read(f"{subject}.json") for _copy in range(2))
    for path, value in changes:
        *way, last = path.split("|")
        part = reduce(dict.get, way, new)
        if value is GONE:
            del part[last]
        else:
            part[last] = value(part[last]) if callable(value) else value
    return "\n".join(FINDERS[subject](old, new))


@pytest.mark.parametrize(
    ("subject", "path", "value", "breach"),
    [
        ("openapi", "paths|/api/v1/games", GONE, "GET /api/v1/games is gone"),
        ("openapi", "paths|/api/v1/tables|post|responses|201", GONE, "201 is gone"),
        ("openapi", "paths|/api/v1/games|get|parameters", [NEEDED], "query more is now required"),
        ("openapi", "paths|/api/v1/games|get|security", [{"Key": []}], "needs other credentials"),
        ("openapi", f"{NEW_TABLE}|properties|seed", GONE, "body.seed is gone"),
        ("openapi", f"{NEW_TABLE}|properties|seed", {"type": "integer"}, "body.seed has other values"),
        ("openapi", f"{NEW_TABLE}|properties|game|maxLength", 3, "body.game has other values"),
        ("openapi", f"{NEW_TABLE}|required", lambda old: [*old, "seed"], "body.seed is now required"),
        ("openapi", f"{STATE}|properties|over", GONE, "200.over is gone"),
        ("openapi", f"{STATE}|properties|waiting_for|items|type", "string", "waiting_for[] has other"),
        ("openapi", f"{STATE}|required", [], "200.version is now optional"),
        ("commands", "doomtrack band show", GONE, "doomtrack band show is gone"),
        ("commands", "doomtrack serve|options|--port", GONE, "--port is gone"),
        ("commands", "doomtrack serve|options|--port|default", "80", "--port has another default"),
        ("commands", "doomtrack simulate|options|--bot|takes", ["'standard'"], "--bot takes other values"),
        ("commands", "doomtrack check|arguments", [NEEDED], "argument 1 is now required"),
        ("kernel", "play_out", GONE, "play_out is gone"),
        ("kernel", "Match.answer", GONE, "Match.answer is gone"),
        ("kernel", "load|parameters", lambda old: old[:-1], "load: pack is gone"),
        ("kernel", "load|parameters", lambda old: old[::-1], "another order"),
        ("kernel", "load|parameters", lambda old: [*old, NEEDED], "more is now required"),
        ("kernel", "Definition|abstract", lambda old: [*old, "more"], "every subclass now needs more"),
        ("kinds", "kinds|Step kernel.together", GONE, "Step kernel.together is gone"),
        ("kinds", "kinds|Event kernel.undone", GONE, "Event kernel.undone is gone"),
        ("kinds", "kinds|Event kernel.undone|seat", GONE, "seat is gone"),
        ("kinds", "kinds|Event kernel.undone|seat|holds", ["str"], "seat holds other values"),
        ("kinds", "kinds|Event kernel.undone|more", NEEDED, "more is now required"),
    ],
)
def test_a_breach_is_named(subject, path, value, breach):
    assert breach in breaches_after(subject, (path, value))


@pytest.mark.parametrize(
    ("subject", "path", "value"),
    [
        ("openapi", "paths|/api/v1/games|get|parameters", [OPTIONAL]),
        ("openapi", f"{STATE}|properties|more", {"type": "string"}),
        ("openapi", f"{NEW_TABLE}|properties|game", lambda old: {"anyOf": [old, {"type": "null"}]}),
        ("commands", "doomtrack serve|options|--more", OPTIONAL),
        ("kernel", "load|parameters", lambda old: [*old, OPTIONAL]),
        ("kinds", "kinds|Event kernel.undone|more", OPTIONAL),
    ],
)
def test_an_addition_is_no_breach(subject, path, value):
    assert breaches_after(subject, (path, value)) == ""


def test_a_games_upgrade_may_change_the_fields_of_its_own_kinds_and_no_others():
    upgrade, own = ("formats|arkham", lambda old: old + 1), "kinds|Step arkham.correct.set-doom"
    assert "is gone" in breaches_after("kinds", (own, {}))
    assert breaches_after("kinds", upgrade, (own, {})) == ""
    assert "is gone" in breaches_after("kinds", upgrade, (own, GONE))
    assert "is gone" in breaches_after("kinds", upgrade, ("kinds|Event kernel.undone", {}))


def test_only_an_unreleased_version_can_be_frozen_again(tmp_path):
    for version in ("0.9.0", "0.10.0"):
        (tmp_path / version).mkdir()
    assert obstacle(Release("0.11.0", tmp_path), redo=False, tags=["v0.10.0"]) is None
    assert obstacle(Release("0.10.0", tmp_path), redo=True, tags=["v0.9.0"]) is None
    assert "--redo" in obstacle(Release("0.10.0", tmp_path), redo=False, tags=[])
    assert "has been released" in obstacle(Release("0.10.0", tmp_path), redo=True, tags=["v0.10.0"])
    assert "has been released" in obstacle(Release("0.9.0", tmp_path), redo=True, tags=[])
