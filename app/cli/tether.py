"""Runs a command until our standard input closes, which it does however our parent ends.

A server that is killed must not leave behind a tunnel from the internet to its port. This file is run by its path, and
imports nothing of the app's.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

SECONDS_TO_STOP = 2


def main(command: list[str]) -> int:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)
    except OSError as error:
        print(f"ERR {command[0]} cannot be run: {error.strerror}")
        return 1
    signal.signal(signal.SIGTERM, lambda *_signal: _stop(process))
    threading.Thread(target=_stop_with_parent, args=(process,), daemon=True).start()
    status = process.wait()
    _stop(process, by_force=True)
    return status


def _stop_with_parent(process: subprocess.Popen[bytes]) -> None:
    os.read(sys.stdin.fileno(), 1)
    _stop(process)
    try:
        process.wait(SECONDS_TO_STOP)
    except subprocess.TimeoutExpired:
        _stop(process, by_force=True)


def _stop(process: subprocess.Popen[bytes], *, by_force: bool = False) -> None:
    """Stops all that it started too, as the command may be a script around the real program."""
    if sys.platform == "win32":
        process.kill()
    else:
        # With nobody left in the group, macOS may refuse where Linux finds nothing.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL if by_force else signal.SIGTERM)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
