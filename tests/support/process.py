"""The real command in a process of its own, with Dig among its games. Run as a module, this file is that command."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from app.games import definitions
from tests.support.digs import TWISTS

ROOT = Path(__file__).resolve().parents[2]
COMMAND = (sys.executable, "-m", "tests.support.process")


class ServerProcess(subprocess.Popen):
    """Its standard error is folded into its output, which closes only when it and all its children have ended."""

    def __init__(self, data_dir, port=0, command=COMMAND, cwd=ROOT, arguments=(), **environment):
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("DOOMTRACK_")}
        super().__init__(
            [*command, "serve", f"--port={port}", f"--data-dir={data_dir}", *arguments],
            cwd=cwd,
            env=inherited | {"DOOMTRACK_BOT_PAUSE": "0"} | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def read_greeting(self):
        self.greeting = ""
        while "Ctrl+C" not in (line := self.stdout.readline()):
            assert line, f"the server did not start:\n{self.greeting}"
            self.greeting += line
        self.url, self.port = re.search(r"(http://127\.0\.0\.1:(\d+))", self.greeting).groups()


@contextmanager
def server_process(data_dir, port=0, **options):
    with ServerProcess(data_dir, port, **options) as server:
        try:
            server.read_greeting()
            yield server
        finally:
            server.kill()


if __name__ in ("__main__", "__mp_main__"):
    definitions().update({game.id: game for game in TWISTS})

if __name__ == "__main__":
    from app.cli import main

    main()
