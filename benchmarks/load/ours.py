"""Doomtrack under load: the real command, and tables that are played and watched as a browser does it."""

import asyncio
import json
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, TypeAlias
from urllib.parse import urlencode

from app.cli.opening import open_hall
from app.kernel import Setup, load
from app.kernel.saves import load_entry
from app.services import WATCH, Hall, Settings, Table, tables
from app.services.table import seat_role
from app.services.tokens import new_token
from benchmarks.load.processes import HOST, Server, running
from benchmarks.load.recordings import Stretch, players_of
from benchmarks.load.viewers import VIEWERS, LiveTable, Socket
from tests.support.postgres import running_postgres

Storage: TypeAlias = Literal["SQLite, no sync", "SQLite", "PostgreSQL"]

VERSION = re.compile(r'id="state"[^>]* data-version="(\d+)"')
COOKIE = re.compile(r"^set-cookie: ([^;]+)", re.IGNORECASE | re.MULTILINE)
LENGTH = re.compile(r"^content-length: (\d+)", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Laid:
    """A stored table, and the moves that are to be played at it."""

    id: str
    version: int
    links: dict[str, str]
    stretch: Stretch


@contextmanager
def doomtrack(
    storage: Storage, stretches: Sequence[Stretch], bot_tables: int = 0, **environment: str
) -> Iterator[tuple[Server, list[Laid]]]:
    """A server with a table for each stretch. Bots play the last `bot_tables` of them."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="doomtrack-bench-")))
        url = stack.enter_context(running_postgres()).new_database() if storage == "PostgreSQL" else None
        hall = open_hall(Settings(data_dir=folder, database_url=url, sync_to_disk=False))
        laid = asyncio.run(_lay_all(hall, stretches, bot_tables))
        hall.close()
        environment |= {
            "DOOMTRACK_DATABASE_URL": url or "",
            "DOOMTRACK_SYNC_TO_DISK": str(storage != "SQLite, no sync"),
            "DOOMTRACK_BACKUP_HOURS": "0",
            "DOOMTRACK_STREAMS_PER_ADDRESS": "10000",
        }
        command = [Path(sys.executable).with_name("doomtrack"), "serve", "--host", HOST, "--data-dir", folder, "--port"]
        yield stack.enter_context(running(command, environment, folder)), laid


async def _lay_all(hall: Hall, stretches: Sequence[Stretch], bot_tables: int) -> list[Laid]:
    return [await _lay(hall, each, bots=len(stretches) - number <= bot_tables) for number, each in enumerate(stretches)]


async def _lay(hall: Hall, stretch: Stretch, bots: bool) -> Laid:
    match = load(hall.games[stretch.game], stretch.saved)

    def later(table: Table) -> Table:
        if bots:
            table = replace(table, seats=tuple(replace(seat, bot="standard") for seat in table.seats))
        return table.with_move(match, load_entry(table.definition, stretch.entry))

    table = await tables.draft(hall, match.definition, Setup(match.state.players))
    for seat in table.seats:
        table = table.with_seat(replace(seat, taken=True), new_token())
    table = await hall.add(later(table))
    return Laid(table.id, table.started().version, dict(table.links), stretch)


class Requests:
    """One kept-alive connection. A whole HTTP client would cost the benchmark as much as the server."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def send(self, method: str, path: str, cookies: str = "", body: str = "") -> str:
        """The head of the response."""
        if self._streams is None or self._streams[0].at_eof():
            self.close()
            self._streams = await asyncio.open_connection(HOST, self._port)
        reader, writer = self._streams
        writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: {HOST}:{self._port}\r\nCookie: {cookies}\r\nHX-Request: true\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        answer = await reader.readexactly(int(length[1])) if (length := LENGTH.search(head)) else b""
        if int(head.split()[1]) >= 400:
            raise SystemExit(f"{method} {path} failed: {head.splitlines()[0]}\n{answer[:500]!r}")
        return head

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()


class OurTable(LiveTable):
    """Each seat has a browser of its own, and spectators make the viewers up to five."""

    def __init__(self, server: Server, laid: Laid) -> None:
        super().__init__()
        self.version = laid.version
        self._laid = laid
        self._port = server.port
        self._requests = Requests(server.port)
        self._cookies: dict[str, str] = {}

    @property
    def moves_left(self) -> bool:
        return self.version - self._laid.version < len(self._laid.stretch.moves)

    async def open(self) -> None:
        seats = [seat_role(seat) for seat in range(players_of(self._laid.stretch.game))]
        for role in (seats + [WATCH] * VIEWERS)[:VIEWERS]:
            head = await self._requests.send("GET", f"/k/{self._laid.links[role]}")
            self._cookies[role] = "; ".join(COOKIE.findall(head))
            url = f"ws://{HOST}:{self._port}/t/{self._laid.id}/{role}/live"
            socket = await self.connect(url, {"Cookie": self._cookies[role]})
            await socket.send(json.dumps({"version": self.version}))
            self.follow(socket)
        await self.all_current()

    async def send_move(self) -> None:
        move = self._laid.stretch.moves[self.version - self._laid.version - 1]
        role, form = seat_role(move.seat), urlencode({"seat": move.seat, "prompt": move.prompt, "option": move.option})
        await self._requests.send("POST", f"/t/{self._laid.id}/{role}/answer", self._cookies[role], form)

    async def version_in(self, message: str, socket: Socket) -> int | None:
        return int(found[1]) if (found := VERSION.search(message)) else None

    async def close(self) -> None:
        self._requests.close()
        await super().close()
