"""Counts and logs each request by its route's pattern, since its own path may be a private link."""

import logging
from time import perf_counter

from fastapi.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.services.tokens import well_formed
from app.web.clients import client_of
from app.web.metrics import Meters

logger = logging.getLogger(__name__)


class Traffic:
    def __init__(self, app: ASGIApp, meters: Meters) -> None:
        self.app = app
        self.meters = meters

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, send)
        elif scope["type"] == "websocket":
            with self.meters.streams.track_inprogress():
                await self.app(scope, receive, send)
        else:
            await self.app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        status, started = 500, perf_counter()

        async def send_noting_status(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
            await send(message)

        try:
            await self.app(scope, receive, send_noting_status)
        finally:
            route, seconds = getattr(scope.get("route"), "path", "none"), perf_counter() - started
            self.meters.count_request(scope["method"], route, status, seconds)
            if logger.isEnabledFor(level := _level(scope["method"], status)):
                _log(level, scope, route, status, seconds)


def _level(method: str, status: int) -> int:
    """Pages poll, so reads that went well would drown all else."""
    if status >= 500:
        return logging.WARNING
    return logging.DEBUG if method in ("GET", "HEAD") and status < 400 else logging.INFO


def _log(level: int, scope: Scope, route: str, status: int, seconds: float) -> None:
    method, client, milliseconds = scope["method"], client_of(HTTPConnection(scope)), round(seconds * 1000, 1)
    fields = {"method": method, "route": route, "status": status, "ms": milliseconds, "client": client}
    parameters = scope.get("path_params", {})
    if well_formed(table := str(parameters.get("table_id", parameters.get("id", "")))):
        fields["table"] = table
    logger.log(level, "%s %s: %s in %s ms, for %s", method, route, status, milliseconds, client, extra=fields)
