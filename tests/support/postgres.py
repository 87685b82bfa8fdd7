"""A real PostgreSQL of the tests' own, in a temporary folder. It listens only on a socket in that folder."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg
import pytest

# PostgreSQL will not run as root.
ACCOUNT = {"user": 65534, "group": 65534, "extra_groups": []} if os.name == "posix" and os.geteuid() == 0 else {}


def programs():
    """The folder of PostgreSQL's server, which Debian keeps off the PATH."""
    if initdb := shutil.which("initdb"):
        return Path(initdb).parent
    found = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((path.parent for path in found), key=lambda folder: float(folder.parent.name), default=None)


class Postgres:
    def __init__(self, folder):
        self.folder = folder
        self.process = None
        self._numbers = count(1)
        if ACCOUNT:
            os.chown(folder, ACCOUNT["user"], ACCOUNT["group"])
        options = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"]
        assert self._run("initdb", *options).wait() == 0, self.log

    @property
    def log(self):
        return (self.folder / "log").read_text(errors="replace")

    def start(self):
        # A zone far from UTC shows up any time that has lost its own.
        settings = ["listen_addresses=", f"unix_socket_directories={self.folder}", "timezone=Pacific/Auckland"]
        self.process = self._run("postgres", "-p", "5432", *(f"--{setting}" for setting in settings))
        self.wait_until_ready()

    def wait_until_ready(self):
        deadline = time.monotonic() + 120
        while True:
            try:
                return self.execute("SELECT 1")
            except psycopg.OperationalError:
                assert self.process.poll() is None and time.monotonic() < deadline, self.log
                time.sleep(0.05)

    def stop(self):
        """As in a crash: nothing is flushed, and the next start recovers from the log."""
        if self.process:
            self.process.send_signal(signal.SIGQUIT)
            self.process.wait()

    def execute(self, statement):
        with psycopg.connect(host=str(self.folder), port=5432, user="postgres", autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def new_database(self):
        """The URL of an empty database. As on a hosted service, its owner is no superuser."""
        name = f"club{next(self._numbers)}"
        self.execute(f"CREATE ROLE {name} LOGIN")
        self.execute(f"CREATE DATABASE {name} OWNER {name}")
        return f"postgresql://{name}@/{name}?host={self.folder}&port=5432"

    def _run(self, program, *arguments):
        command = [programs() / program, "-D", self.folder / "data", *arguments]
        with (self.folder / "log").open("ab") as log:
            return subprocess.Popen(command, cwd=self.folder, stdout=log, stderr=log, **ACCOUNT)


@contextmanager
def running_postgres():
    # Not under pytest's own folder, which only its owner may enter, and whose path may be too long for a socket.
    with tempfile.TemporaryDirectory(prefix="doomtrack-pg-", dir="/tmp") as folder:
        server = Postgres(Path(folder))
        try:
            server.start()
            yield server
        finally:
            server.stop()


@pytest.fixture(scope="session")
def postgres():
    if programs() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed.")
    with running_postgres() as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    return postgres.new_database()


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    """The setting of that name, for each database in turn."""
    return None if request.param == "sqlite" else request.getfixturevalue("postgres_url")
