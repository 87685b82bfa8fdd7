"""Servers of the run's own, and what is done to them. It touches no other process, and fills no disk."""

import asyncio
import re
import subprocess
import sys
import threading
from collections import deque

from tests.support.postgres import ACCOUNT
from tests.support.process import ServerProcess

COMMAND = (sys.executable, "-m", "app.cli")


class Node:
    """A server that comes back on the same port."""

    def __init__(self, folder, database_url):
        self.folder, self.port, self.process = folder, 0, None
        self.environment = {
            "DOOMTRACK_DATABASE_URL": database_url or "",
            "DOOMTRACK_TABLES_PER_HOUR": "100000",
            "PYTHONDONTWRITEBYTECODE": "",  # or every start compiles everything again
        }
        self.log = deque(maxlen=20)

    async def start(self):
        self.process = ServerProcess(self.folder, self.port, COMMAND, **self.environment)
        await asyncio.to_thread(self.process.read_greeting)
        self.url, self.port = self.process.url, self.process.port
        threading.Thread(target=self._read_log, args=(self.process.stdout,), daemon=True).start()

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def _read_log(self, output):
        with output:
            for line in output:
                if not re.search(": 503 in|The database failed", line):  # these are expected, and many
                    self.log.append(line)


async def kill_a_server(crowd, nodes, _postgres):
    node = crowd.rng.choice(nodes)
    node.kill()
    await node.start()


async def restart_postgresql(crowd, _nodes, postgres):
    noticed = _more(crowd, "requests refused with 503")
    await asyncio.to_thread(postgres.stop)
    await crowd.until(noticed, "Nobody was told that the database had gone.")
    await asyncio.to_thread(postgres.start)


async def fail_writes(crowd, nodes, postgres):
    """The servers are not restarted afterwards: they must recover by themselves."""
    noticed = _more(crowd, "requests refused with 503", 4)
    if postgres:
        # It answers a failed write to its log by replacing all of these processes, which lifts their limit.
        failures = postgres.log.count("File too large")
        for (pid,) in postgres.execute("SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()"):
            _limit_files(pid, len(postgres.log) + 20_000, **ACCOUNT)
        await crowd.until(lambda: postgres.log.count("File too large") > failures, "No write failed.")
        await asyncio.to_thread(postgres.wait_until_ready)
        return
    (node,) = nodes
    # The first limit cuts a write short, unless the log is being reused from its start. The second stops them all.
    played = _more(crowd, "moves acknowledged", 8)
    _limit_files(node.process.pid, (node.folder / "doomtrack.sqlite3-wal").stat().st_size + 10_000)
    await crowd.until(lambda: noticed() or played(), "Writes neither failed nor worked.")
    _limit_files(node.process.pid, 1)
    await crowd.until(noticed, "No write failed.")
    _limit_files(node.process.pid, "unlimited")


def _more(crowd, counted, by=1):
    wanted = crowd.tally[counted] + by
    return lambda: crowd.tally[counted] >= wanted


def _limit_files(pid, size, **account):
    """A process that has ended meanwhile is passed over."""
    subprocess.run(["prlimit", f"--pid={pid}", f"--fsize={size}:"], stderr=subprocess.DEVNULL, check=False, **account)
