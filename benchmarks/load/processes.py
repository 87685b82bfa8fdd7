"""A server in a process of its own, on loopback, and what it uses."""

import os
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

HOST = "127.0.0.1"
SECONDS_TO_START = 120


class Server:
    def __init__(self, pid: int, port: int) -> None:
        self._process = psutil.Process(pid)
        self.port = port

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self._family())

    def megabytes(self) -> float:
        """Resident, with the processes that it has started."""
        return sum(process.memory_info().rss for process in self._family()) / 1e6

    def _family(self) -> list[psutil.Process]:
        return [self._process, *self._process.children(recursive=True)]


@contextmanager
def running(command: Sequence[str | Path], environment: Mapping[str, str], folder: Path) -> Iterator[Server]:
    """The port is added to the end of the command."""
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("DOOMTRACK_")}
    with subprocess.Popen(
        [*command, str(port)], env=inherited | dict(environment), cwd=folder, stdout=subprocess.DEVNULL
    ) as process:
        try:
            _wait_for(process, port)
            yield Server(process.pid, port)
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(20)
            process.kill()


def _wait_for(process: subprocess.Popen[bytes], port: int) -> None:
    deadline = time.monotonic() + SECONDS_TO_START
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection((HOST, port)):
            return
        time.sleep(0.1)
    raise SystemExit(f"This did not start: {process.args!r}")
