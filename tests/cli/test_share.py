"""`serve --share`, against a stand-in for cloudflared. Nothing here reaches Cloudflare."""

import asyncio
import fcntl
import os
import re
import signal
import socket
import sys
from pathlib import Path

import httpx
import pytest

from app.cli import sharing, tunnel
from app.cli.serve import greeting
from app.services import Settings
from tests.support.process import server_process
from tests.support.server import wait_until

STAND_IN = """#!{python}
import fcntl, os, pathlib, signal, sys, time
runs = pathlib.Path(__file__).with_name("runs")
file = runs.open("a")
fcntl.flock(file, fcntl.LOCK_SH)
print(os.getpid(), *sys.argv[1:], file=file, flush=True)
run = len(runs.read_text().splitlines())
act = {acts!r}[run - 1]
print("INF Thank you for trying Cloudflare Tunnel: https://www.cloudflare.com/website-terms/", file=sys.stderr)
if act == "fail":
    sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
if act == "stubborn":
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
if act == "stray":
    os.setsid()
if act == "wordy":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("INF goodbye\\n" * 100_000))
if act != "hang":
    print(f"INF |  https://stand-in-{{run}}.trycloudflare.com  |", file=sys.stderr)
if act not in ("hang", "stray"):
    print("INF chatter " * 30_000, file=sys.stderr)
if act != "die":
    time.sleep(600)
"""


class Cloudflared:
    """Each time that it is run, it plays the next of its acts."""

    def __init__(self, folder, *acts):
        self.path = Path(folder, "cloudflared")
        self.path.write_text(STAND_IN.format(python=sys.executable, acts=acts))
        self.path.chmod(0o755)

    @property
    def runs(self):
        return [line.split() for line in self.path.with_name("runs").read_text().splitlines()]

    def is_running(self):
        """Told by the lock that each run holds: an orphan that has ended keeps its id until it is reaped."""
        with self.path.with_name("runs").open() as file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return True
        return False


@pytest.fixture(autouse=True)
def programs(tmp_path, monkeypatch):
    """The only folder on the path, so that a real cloudflared is never found."""
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    return tmp_path / "bin"


def invitation_at(server):
    with httpx.Client(base_url=server.url, follow_redirects=True, timeout=60) as host:
        lobby = host.post("/new/dig", data={"players": 2, "name": "Ana"})
    return re.search(r'(https?://[^/"]+)(/join/\w+)', lobby.text).groups()


def test_links_cookies_and_forms_follow_the_tunnel_and_then_the_one_that_replaces_it(tmp_path, programs):
    cloudflared, first = Cloudflared(programs, "open", "open"), "https://stand-in-1.trycloudflare.com"
    with server_process(tmp_path, arguments=["--share"]) as server:
        assert f"Friends anywhere open {first}\n" in server.greeting
        assert f"{server.url}/k/host/" in server.greeting
        assert cloudflared.runs[0][-2:] == ["--url", server.url]
        assert "no-autoupdate: true" in Path(cloudflared.runs[0][-3]).read_text()
        address, join = invitation_at(server)
        assert address == first

        tunnelled = {"Host": first.removeprefix("https://"), "X-Forwarded-For": "203.0.113.7"}
        with httpx.Client(base_url=server.url, headers=tunnelled, timeout=60) as friend:
            door = friend.get(join).headers["location"]
            assert friend.post(door, data={"name": "Eve"}, headers={"Origin": "https://x.example"}).status_code == 403
            seated = friend.post(door, data={"name": "Ben"}, headers={"Origin": first})
            assert (seated.status_code, friend.get("/metrics").status_code) == (303, 403)
            assert {cookie.endswith("; Secure") for cookie in seated.headers.get_list("set-cookie")} == {True}

        os.kill(int(cloudflared.runs[0][0]), signal.SIGKILL)
        assert "The tunnel has closed" in server.stdout.readline()
        assert "at a new address" in server.stdout.readline()
        assert invitation_at(server)[0] == "https://stand-in-2.trycloudflare.com"

        server.terminate()
        assert (server.wait(60), cloudflared.is_running()) == (0, False)


@pytest.mark.long
def test_a_server_that_is_killed_leaves_no_tunnel_behind(tmp_path, programs):
    cloudflared = Cloudflared(programs, "stubborn")
    with server_process(tmp_path, arguments=["--share"]) as server:
        assert cloudflared.is_running()
        server.kill()
        wait_until(lambda: not cloudflared.is_running())


def test_it_keeps_trying_to_replace_a_tunnel(programs, monkeypatch, capsys):
    monkeypatch.setattr(sharing, "FIRST_PAUSE", 0.01)
    cloudflared, settings = Cloudflared(programs, "die", "fail", "open"), Settings(public_url=None)

    async def share():
        async with asyncio.timeout(60), sharing.shared(settings, str(cloudflared.path), "http://127.0.0.1:8000"):
            while settings.public_url != "https://stand-in-3.trycloudflare.com":
                await asyncio.sleep(0.01)

    asyncio.run(share())
    assert "Still no tunnel" in capsys.readouterr().out
    assert not cloudflared.is_running()


def test_a_tunnel_that_closed_while_the_server_started_is_not_taken_for_no_wish_to_share():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        said = " ".join(greeting(Settings(public_url=None), listener, "key", shared=True))
    assert "once the tunnel is open again" in said
    assert "add --share" not in said


def wrapped(cloudflared):
    wrapper = cloudflared.path.with_name("wrapper")
    wrapper.write_text(f'#!/bin/sh\n"{cloudflared.path}" "$@"\necho over\n')
    wrapper.chmod(0o755)
    return wrapper


def open_and_close(program):
    async def share():
        async with asyncio.timeout(30), tunnel.running_tunnel(str(program), "http://127.0.0.1:8000") as running:
            await running.address()

    asyncio.run(share())


def test_a_cloudflared_with_more_to_say_than_a_pipe_holds_does_not_keep_the_server_from_stopping(programs):
    cloudflared = Cloudflared(programs, "wordy")
    open_and_close(cloudflared.path)
    assert not cloudflared.is_running()


@pytest.mark.parametrize("act", ["open", "stubborn"])
def test_a_cloudflared_that_a_wrapper_script_starts_is_stopped_too(programs, act):
    cloudflared = Cloudflared(programs, act)
    open_and_close(wrapped(cloudflared))
    wait_until(lambda: not cloudflared.is_running())


def test_a_cloudflared_that_is_out_of_reach_is_reported_and_not_waited_for(programs, monkeypatch, caplog):
    monkeypatch.setattr(tunnel, "SECONDS_TO_CLOSE", 0.1)
    cloudflared = Cloudflared(programs, "stray")
    open_and_close(wrapped(cloudflared))
    os.kill(int(cloudflared.runs[0][0]), signal.SIGKILL)
    assert "End it yourself" in caplog.text


def test_without_cloudflared_it_says_how_to_get_it(complaint, tmp_path):
    assert "github.com/cloudflare/cloudflared/releases" in complaint("serve --share --port 0 --data-dir", tmp_path)


def test_a_tunnel_that_cannot_open_gets_one_line_with_its_cause(complaint, tmp_path, programs):
    Cloudflared(programs, "fail")
    assert re.match("Cannot open a tunnel.*no such host", complaint("serve --share --port 0 --data-dir", tmp_path))


def test_a_cloudflared_that_gives_no_address_is_given_up_on(complaint, tmp_path, programs, monkeypatch):
    monkeypatch.setattr(tunnel, "SECONDS_TO_OPEN", 0.1)
    Cloudflared(programs, "hang")
    assert "gave no address" in complaint("serve --share --port 0 --data-dir", tmp_path)


def test_it_will_not_replace_a_public_address_that_the_host_set(complaint, tmp_path, monkeypatch):
    monkeypatch.setenv("DOOMTRACK_PUBLIC_URL", "https://club.example")
    assert "Unset DOOMTRACK_PUBLIC_URL" in complaint("serve --share --port 0 --data-dir", tmp_path)
