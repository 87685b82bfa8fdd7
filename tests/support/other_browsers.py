"""The system's WebKit and Firefox, which Playwright cannot drive. Both take WebDriver's commands."""

import base64
import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx
import pytest

from tests.support.nginx import free_port
from tests.support.server import wait_until

PATIENCE = 30
KEYS = {"Escape": "\ue00c"}

# Firefox must talk to the test's server and to nobody else.
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.search.update": False,
    "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
}


class Browser:
    """One window. `send(command, **parameters)` takes a command by Marionette's name for it."""

    def __init__(self, send):
        self._send = send

    def goto(self, url):
        self._send("Navigate", url=url)

    def run(self, script, *arguments):
        """What an arrow function returns for these arguments."""
        return self._send("ExecuteScript", script=f"return ({script})(...arguments)", args=arguments)

    def until(self, script, *arguments):
        return wait_until(lambda: self.run(script, *arguments), PATIENCE)

    def resize(self, width, height):
        """Gives the page this size, whatever the window puts around it."""
        around = self.run("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self._send("SetWindowRect", width=width + around[0], height=height + around[1])
        self.until("(width, height) => innerWidth === width && innerHeight === height", width, height)

    def drag(self, *points):
        moves = [{"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points]
        steps = [moves[0], {"type": "pointerDown", "button": 0}, *moves[1:], {"type": "pointerUp", "button": 0}]
        self._act("pointer", steps)

    def click(self, point):
        self.drag(point)

    def turn_wheel(self, point, pixels):
        self._act(
            "wheel", [{"type": "scroll", "x": round(point[0]), "y": round(point[1]), "deltaX": 0, "deltaY": pixels}]
        )

    def press(self, *keys):
        self._act("key", [{"type": way, "value": KEYS.get(key, key)} for key in keys for way in ("keyDown", "keyUp")])

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self._send("TakeScreenshot", full=False)))

    def _act(self, device, steps):
        self._send("PerformActions", actions=[{"type": device, "id": device, "actions": steps}])
        self._send("ReleaseActions")  # or WebKit takes the same turn of the wheel twice for none


@contextmanager
def running(command, home, port, **environment):
    """Yields once the program listens, and then ends it with all that it started."""
    homes = {name: str(home) for name in ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "TMPDIR")}
    with (home / "output.txt").open("w") as output:
        program = subprocess.Popen(
            command, env=os.environ | homes | environment, stdout=output, stderr=output, start_new_session=True
        )

    def listens():
        assert program.poll() is None, (home / "output.txt").read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        wait_until(listens, PATIENCE)
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(program.pid, signal.SIGTERM)
        program.wait()


@contextmanager
def webkit(home):
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        pytest.skip("WebKit is not installed: on Debian, install webkit2gtk-driver and xvfb")
    # Or the toolbar would keep the window wider than a phone.
    (home / "gtk-3.0").mkdir()
    (home / "gtk-3.0" / "gtk.css").write_text("button, entry { min-width: 0; padding: 0; margin: 0; border: 0 }")
    routes = {
        "Navigate": ("POST", "url"),
        "ExecuteScript": ("POST", "execute/sync"),
        "SetWindowRect": ("POST", "window/rect"),
        "PerformActions": ("POST", "actions"),
        "ReleaseActions": ("DELETE", "actions"),
        "TakeScreenshot": ("GET", "screenshot"),
    }
    port = free_port()
    command = [
        "xvfb-run",
        "--auto-servernum",
        "--server-args=-screen 0 1600x1200x24",
        "WebKitWebDriver",
        f"--port={port}",
    ]
    client = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False)

    def value_of(response):
        assert response.is_success, response.text
        return response.json()["value"]

    def send(name, **parameters):
        method, route = routes[name]
        body = parameters if method == "POST" else None
        return value_of(client.request(method, f"/session/{session}/{route}", json=body))

    with running(command, home, port), client:
        session = value_of(client.post("/session", json={"capabilities": {}}))["sessionId"]
        yield Browser(send)
        client.delete(f"/session/{session}")


@contextmanager
def firefox(home):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        pytest.skip("Firefox is not installed: on Debian, install firefox-esr")
    port = free_port()
    preferences = QUIET_FIREFOX | {"marionette.port": port}
    (home / "user.js").write_text("".join(f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in preferences.items()))

    def receive():
        """Marionette frames each message as its length, a colon and JSON."""
        length = b"".join(iter(lambda: wire.read(1) or b":", b":"))
        return json.loads(wire.read(int(length)))

    def send(name, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
        connection.sendall(b"%d:%s" % (len(message), message))
        _kind, _number, error, result = receive()
        assert not error, error
        return result and result.get("value")

    command = [program, "--headless", "--marionette", "--no-remote", "--profile", home]
    with (
        running(command, home, port, MOZ_REMOTE_SETTINGS_DEVTOOLS="1", MOZ_CRASHREPORTER_DISABLE="1"),
        socket.create_connection(("127.0.0.1", port), PATIENCE) as connection,
        connection.makefile("rb") as wire,
    ):
        receive()
        send("NewSession")
        yield Browser(send)
