"""A real nginx of the tests' own, on loopback, with the configuration that hosts are given."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.server import wait_until

SHIPPED = Path(__file__).resolve().parents[2] / "deploy" / "nginx.conf"
STRIPPING_THE_PREFIX = {":8000;": ":8000/;"}
BLOCKING_THE_STREAM = {"proxy_http_version 1.1;": "if ($http_upgrade) { return 403; }"}
AROUND = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
    server {{
        listen 127.0.0.1:{port};
        location / {{ return 404; }}
        {location}
    }}
}}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def running_nginx(folder, port, upstream_port, edits):
    """Its logs are the files `*.log` in the folder."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("nginx is not installed.")
    location = SHIPPED.read_text()
    for old, new in (*edits.items(), (":8000", f":{upstream_port}")):
        assert old in location
        location = location.replace(old, new)
    (folder / "nginx.conf").write_text(AROUND.format(port=port, location=location))
    command = [program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with (folder / "error.log").open("w") as log, subprocess.Popen(command, stderr=log) as nginx:
        try:
            wait_until(lambda: (folder / "nginx.pid").exists() or nginx.poll() is not None)
            assert nginx.poll() is None, (folder / "error.log").read_text()
            yield
        finally:
            nginx.terminate()
