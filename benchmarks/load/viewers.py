"""A table's live viewers, whichever server it is on."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from time import perf_counter

from websockets import ConnectionClosed
from websockets.asyncio.client import ClientConnection, connect

VIEWERS = 5
SECONDS_TO_ARRIVE = 120


class Socket(ClientConnection):
    """Counts what it receives as it is on the wire, framed and compressed."""

    received = 0

    def data_received(self, data: bytes) -> None:
        self.received += len(data)
        super().data_received(data)


@dataclass(frozen=True, slots=True)
class Timed:
    seconds: float  # from the request to the last viewer's update
    bytes_each: float


class LiveTable(ABC):
    def __init__(self) -> None:
        self.sockets: list[Socket] = []
        self.dropped = 0
        self.version = 0
        self._seen: dict[Socket, int] = {}
        self._arrived = asyncio.Event()
        self._listeners: list[asyncio.Task[None]] = []

    @property
    @abstractmethod
    def moves_left(self) -> bool: ...

    @abstractmethod
    async def open(self) -> None: ...

    @abstractmethod
    async def send_move(self) -> None: ...

    @abstractmethod
    async def version_in(self, message: str, socket: Socket) -> int | None: ...

    async def move(self) -> Timed:
        before, started = self._bytes(), perf_counter()
        self.version += 1
        await self.send_move()
        await self.all_current()
        return Timed(perf_counter() - started, (self._bytes() - before) / len(self.sockets))

    async def all_current(self) -> None:
        async with asyncio.timeout(SECONDS_TO_ARRIVE):
            while self.version_seen < self.version:
                self._arrived.clear()
                await self._arrived.wait()

    @property
    def version_seen(self) -> int:
        return min(self._seen.values(), default=self.version)

    async def connect(self, url: str, headers: Mapping[str, str] | None = None) -> Socket:
        """It offers compression, as a browser does."""
        socket = await connect(
            url,
            additional_headers=headers,
            create_connection=Socket,
            max_size=None,
            ping_interval=None,
            proxy=None,
            open_timeout=SECONDS_TO_ARRIVE,
        )
        assert isinstance(socket, Socket)
        return socket

    def follow(self, socket: Socket) -> None:
        self.sockets.append(socket)
        self._seen[socket] = -1
        self._listeners.append(asyncio.create_task(self._listen(socket)))

    async def close(self) -> None:
        for listener in self._listeners:
            listener.cancel()
        await asyncio.gather(*(socket.close() for socket in self.sockets))

    async def _listen(self, socket: Socket) -> None:
        with suppress(ConnectionClosed):
            async for message in socket:
                if (version := await self.version_in(str(message), socket)) is not None:
                    self._seen[socket] = version
                    self._arrived.set()
        self.dropped += 1
        del self._seen[socket]
        self._arrived.set()

    def _bytes(self) -> int:
        return sum(socket.received for socket in self.sockets)
