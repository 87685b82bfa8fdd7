"""Keeps open pages current: down a WebSocket, or by answering their polls."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from fastapi import APIRouter, Response, WebSocket, WebSocketDisconnect, status
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, ValidationError

from app.kernel import Refusal
from app.services import Signal, Subscription
from app.web.rendering.release import current_release
from app.web.table.regions import Regions
from app.web.table.updates import Cursor, update
from app.web.table.viewer import TheViewer, Viewer

HEARTBEAT_SECONDS = 10
STALLED_SECONDS = 30
HEARTBEAT = "{}"

Update: TypeAlias = Callable[[Viewer, Cursor, Regions, Regions], Awaitable[str]]

router = APIRouter(prefix="/t/{table_id}/{role}")


class Greeting(Cursor):
    """What a page says first. If the server's release is another, the page is told, and reloads when it can."""

    release: str | None = None


class Wish(BaseModel):
    """What a page may say after its cursor: which of its seats to show."""

    seat: int | None = None


@router.get("/changes")
async def changes(viewer: TheViewer, version: int, said: int = 0, revision: int | None = None) -> Response:
    cursor = Cursor(
        version=version, said=said, revision=revision, seat=viewer.last_seat if revision is not None else None
    )
    return await answer_poll(viewer, cursor, update)


@router.websocket("/live")
async def live(socket: WebSocket, viewer: TheViewer) -> None:
    await keep_current(socket, viewer, update)


async def answer_poll(viewer: Viewer, cursor: Cursor, news: Update) -> Response:
    if cursor.revision == viewer.table.revision:
        return Response(status_code=204)
    return HTMLResponse(await news(viewer, cursor, {}, await viewer.regions()))


async def keep_current(socket: WebSocket, viewer: Viewer, news: Update) -> None:
    await socket.accept()
    try:
        async with asyncio.timeout(STALLED_SECONDS):
            greeting = Greeting.model_validate_json(await _received(socket))
            if greeting.release not in (None, current_release()):
                await socket.send_json({"release": current_release()})
        cursor = Cursor(**greeting.model_dump(exclude={"release"}))
        with viewer.hall.feed.subscribe(viewer.table.id) as subscription:
            await Follower(socket, viewer, cursor, subscription, news).run()
    except (WebSocketDisconnect, TimeoutError):
        return
    except (Refusal, ValidationError):
        await socket.close(status.WS_1008_POLICY_VIOLATION)


class Follower:
    """One open page. Nothing is queued for it: whenever it can take more, it is sent the table as it is by then."""

    def __init__(
        self, socket: WebSocket, viewer: Viewer, cursor: Cursor, subscription: Subscription[Signal], news: Update
    ) -> None:
        self._update = news
        self._socket = socket
        self._viewer = viewer
        self._easel = viewer.easel  # held, so that its drawings last from move to move
        self._cursor = cursor
        self._subscription = subscription
        self._seat = cursor.seat
        self._shown: Regions = {}

    async def run(self) -> None:
        """Until either side fails, which raises."""
        tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._push())]
        try:
            await asyncio.gather(*tasks)
        finally:
            # A failed task and this frame would hold each other, and with them the table's drawings.
            while tasks:
                tasks.pop().cancel()

    async def _listen(self) -> None:
        while True:
            self._seat = Wish.model_validate_json(await _received(self._socket)).seat
            self._subscription.wake()

    async def _push(self) -> None:
        while True:
            await self._send(await self._news() or HEARTBEAT)
            for signal in await self._woken():
                await self._send(self._as_json(signal))

    async def _woken(self) -> list[Signal]:
        try:
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                return await self._subscription.wait()
        except TimeoutError:
            return []

    async def _news(self) -> str:
        table = await self._viewer.hall.table(self._viewer.table.id)
        self._viewer = viewer = self._viewer.at(table, self._seat)
        self._seat = None
        before, self._cursor = self._cursor, Cursor.of(viewer)
        current = before == self._cursor
        if current and self._shown:
            return ""
        shown, self._shown = self._shown, await viewer.regions()
        return "" if current else await self._update(viewer, before, shown, self._shown)

    def _as_json(self, signal: Signal) -> str:
        who = self._viewer.renderer.plain.say(signal.who.label)
        return json.dumps({"signal": {"name": signal.name, "sent": signal.data, "seat": signal.who.seat, "who": who}})

    async def _send(self, text: str) -> None:
        async with asyncio.timeout(STALLED_SECONDS):
            await self._socket.send_text(text)


async def _received(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(message["code"])
    return message.get("text") or message.get("bytes") or ""
