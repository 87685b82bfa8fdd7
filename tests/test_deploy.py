"""The files that hosts run the server with. No Docker engine or systemd is needed."""

import json
import re
import shlex
import subprocess
import sys
from configparser import ConfigParser
from ipaddress import ip_network

import pytest
import yaml

from app.cli import main
from app.services import Settings
from tests.support.process import ROOT
from tests.support.server import live_server

DOCKERFILE = (ROOT / "Dockerfile").read_text().replace("\\\n", "")
COMPOSE = yaml.safe_load((ROOT / "docker-compose.yml").read_text())
APP, DATABASE, CADDY = (COMPOSE["services"][name] for name in ("app", "database", "caddy"))
UNIT = ConfigParser(interpolation=None)
UNIT.read(ROOT / "deploy" / "doomtrack.service")
SETTINGS = {f"DOOMTRACK_{name.upper()}" for name in Settings.model_fields}


def instruction(name):
    return re.findall(rf"^{name} +(.*)", DOCKERFILE, re.MULTILINE)[-1]


def by_default(text):
    return re.sub(r"\$\{\w+:-(.*?)\}|\$OPTIONS", r"\1", text or "")


def test_the_health_check_passes_only_while_the_database_answers(tmp_path, monkeypatch):
    _python, *arguments = json.loads(instruction("HEALTHCHECK").partition("CMD")[2])

    async def unreachable():
        raise OSError

    with live_server(tmp_path, public_url="https://club.example/games") as server:
        command = [sys.executable, *(each.replace(instruction("EXPOSE"), str(server.port)) for each in arguments)]
        assert subprocess.call(command) == 0
        monkeypatch.setattr(server.hall, "check_health", unreachable)
        assert subprocess.call(command) == 1


@pytest.mark.parametrize(
    "command",
    [
        json.loads(instruction("CMD")),
        *(shlex.split(by_default(line)) for line in (APP["command"], UNIT["Service"]["ExecStart"])),
    ],
    ids=["image", "compose", "systemd"],
)
def test_the_command_takes_the_options_that_it_is_started_with(command):
    with pytest.raises(SystemExit) as ended:
        main([*command[1:], "--help"])
    assert not ended.value.code


def test_neither_the_image_nor_the_service_runs_as_root():
    assert int(instruction("USER").partition(":")[0]) > 0 and "user" not in APP
    assert UNIT["Service"]["User"] != "root"


def test_the_password_has_no_default_and_the_database_no_port():
    assert APP["environment"]["PGPASSWORD"] == DATABASE["environment"]["POSTGRES_PASSWORD"]
    assert APP["environment"]["PGPASSWORD"].startswith("${POSTGRES_PASSWORD:?")
    assert "ports" not in DATABASE


def test_compose_runs_a_club_that_believes_its_own_proxy(monkeypatch):
    for name in SETTINGS & APP["environment"].keys():
        monkeypatch.setenv(name, by_default(APP["environment"][name]))
    settings = Settings()
    assert settings.club and settings.database.startswith("postgresql://")
    assert settings.trusted_proxies == [ip_network(COMPOSE["networks"]["default"]["ipam"]["config"][0]["subnet"])]
    assert CADDY["profiles"] == ["https"]


def test_every_setting_is_documented_and_every_one_that_is_named_exists():
    def named_in(*patterns):
        files = [file for pattern in patterns for file in ROOT.glob(pattern)]
        return {name for file in files for name in re.findall(r"DOOMTRACK_[A-Z_]+", file.read_text())}

    assert named_in("docs/*.md") >= SETTINGS
    assert named_in("Dockerfile", "docker-compose.yml", "deploy/*", "docs/hosting.md", "docs/docker.md") <= SETTINGS
