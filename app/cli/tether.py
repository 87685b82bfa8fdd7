"""Runs a command until our standard input closes, which it does however our parent ends.

A server that is killed must not leave behind a tunnel from the internet to its port. This file is run by its path, and
imports nothing of the app's.
"""

import os
import signal
import subprocess
import sys
import threading

SECONDS_TO_STOP = 2


def main(command: list[str]) -> int:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as error:
        print(f"ERR {command[0]} cannot be run: {error.strerror}")
        return 1
    signal.signal(signal.SIGTERM, lambda *_signal: process.terminate())
    threading.Thread(target=_stop_with_parent, args=(process,), daemon=True).start()
    return process.wait()


def _stop_with_parent(process: subprocess.Popen[bytes]) -> None:
    os.read(sys.stdin.fileno(), 1)
    process.terminate()
    try:
        process.wait(SECONDS_TO_STOP)
    except subprocess.TimeoutExpired:
        process.kill()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
