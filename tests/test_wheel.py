import re
import subprocess
import sys
from zipfile import ZipFile

import httpx

from app.games import definitions
from tests.support.process import ROOT, server_process


def test_the_wheel_serves_from_any_folder(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    code = "import app.cli; print(app.cli.__file__); app.cli.main()"
    installed = {"command": (sys.executable, "-c", code), "cwd": tmp_path, "PYTHONPATH": str(tmp_path / "installed")}

    with server_process(tmp_path / "games", **installed) as server, httpx.Client(base_url=server.url) as client:
        assert server.greeting.startswith(str(tmp_path / "installed"))
        assert [game["id"] for game in client.get("/api/v1/games").json()] == list(definitions())
        stylesheet = re.search(r'href="([^"]+\.css)"', client.get("/").text)[1]
        assert client.get(stylesheet).status_code == 200
