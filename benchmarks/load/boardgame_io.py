"""The peer: boardgame.io, spoken to in Socket.IO's own framing."""

import json
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, TypeAlias

from benchmarks.load.processes import HOST, Server, running
from benchmarks.load.recordings import MOST_PLAYERS
from benchmarks.load.viewers import VIEWERS, LiveTable, Socket

Updates: TypeAlias = Literal["whole state", "deltaState"]

SOURCE = Path(__file__).with_name("peer")
INSTALLED = Path(__file__).resolve().parents[2] / ".venvs" / "peer"
MOVES_A_TURN = 4  # as in server.js
PING, PONG = "2", "3"
WHOLE = re.compile(r'"_stateID":(\d+)')
PATCH = re.compile(r'\["patch","[^"]+",\d+,(\d+)')


@cache
def install() -> None:
    if shutil.which("npm") is None:
        raise SystemExit("The peer needs Node.js and npm.")
    shutil.copytree(SOURCE, INSTALLED, dirs_exist_ok=True)
    if not (INSTALLED / "node_modules" / "boardgame.io").exists():
        command = ["npm", "install", "--silent", "--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund"]
        subprocess.run(command, cwd=INSTALLED, stdout=subprocess.DEVNULL, check=True)


@contextmanager
def boardgame_io(updates: Updates) -> Iterator[Server]:
    install()
    with (
        TemporaryDirectory(prefix="doomtrack-bench-") as folder,
        running(["node", "server.js", folder, updates], {"NODE_ENV": "production"}, INSTALLED) as server,
    ):
        yield server


class PeerTable(LiveTable):
    def __init__(self, server: Server, number: int, moves: int) -> None:
        super().__init__()
        self._port = server.port
        self._id = f"table-{number}"
        self._moves = moves

    @property
    def moves_left(self) -> bool:
        return self.version < self._moves

    async def open(self) -> None:
        for viewer in range(VIEWERS):
            socket = await self.connect(f"ws://{HOST}:{self._port}/socket.io/?EIO=4&transport=websocket")
            await socket.recv()
            await socket.send("40/stand-in,")
            await socket.recv()
            await _emit(socket, "sync", self._id, str(viewer) if viewer < MOST_PLAYERS else None, None, MOST_PLAYERS)
            self.follow(socket)
            await self.all_current()

    async def send_move(self) -> None:
        seat = (self.version - 1) // MOVES_A_TURN % MOST_PLAYERS
        action = {"type": "MAKE_MOVE", "payload": {"type": "step", "args": [], "playerID": str(seat)}}
        await _emit(self.sockets[seat], "update", action, self.version - 1, self._id, str(seat))

    async def version_in(self, message: str, socket: Socket) -> int | None:
        if message == PING:
            await socket.send(PONG)
        found = PATCH.search(message, endpos=100) or WHOLE.search(message)
        return int(found[1]) if found else None


async def _emit(socket: Socket, *event: object) -> None:
    await socket.send(f"42/stand-in,{json.dumps(event)}")
