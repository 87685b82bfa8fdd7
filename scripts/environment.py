"""Gives a script a virtual environment of its own, with the locked packages. Needs nothing but Python."""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
OLDEST_PYTHON = (3, 11)


def prepare(name: str) -> Path:
    """The Python of `.venvs/<name>`, built from `requirements/<name>.txt` unless it is up to date."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Doomtrack needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    folder, lock = ROOT / ".venvs" / name, ROOT / "requirements" / f"{name}.txt"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp, wanted = folder / "built-from", _fingerprint(lock)
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return python

    why = "What it needs has changed." if stamp.exists() else "This happens once."
    print(f"Installing Doomtrack's packages in {folder}. {why}", file=sys.stderr, flush=True)
    venv = [sys.executable, "-m", "venv", "--clear", folder]
    run(venv, f"Cannot make a virtual environment in {folder}. On Debian and Ubuntu, install python3-venv first.")
    install = [python, "-m", "pip", "install", "-qq", "--disable-pip-version-check", "--no-deps"]
    offline = "Cannot install the packages. The first run needs to reach PyPI."
    run([*install, "--require-hashes", "--requirement", lock], offline)
    run([*install, "--editable", ROOT], offline)
    stamp.write_text(wanted)
    return python


def doomtrack(*arguments: str) -> None:
    """This process becomes the `doomtrack` command."""
    command = [str(prepare("serve")), "-P", "-m", "app.cli", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl+C reaches the command too, so wait for it to finish.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(subprocess.call(command))


def run(command: list, if_it_fails: str) -> None:
    if subprocess.call(command, stdout=sys.stderr):
        sys.exit(if_it_fails)


def _fingerprint(lock: Path) -> str:
    """An environment also breaks when its folder moves, or its Python is replaced."""
    made_from = [lock.read_bytes(), (ROOT / "pyproject.toml").read_bytes(), bytes(ROOT), sys.version.encode()]
    return hashlib.sha256(b"\0".join(made_from)).hexdigest()
