"""`doomtrack serve`."""

import asyncio
import gc
import logging
import signal
import socket
from contextlib import AsyncExitStack, closing, suppress
from functools import partial
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import Annotated

from typer import Option
from uvicorn import Server

from app.cli import sharing
from app.cli.failure import Failure
from app.cli.logs import start_logging
from app.cli.network import allow_many_connections, listen, network_urls, own_url
from app.cli.opening import open_hall, read_settings
from app.cli.tunnel import find_cloudflared
from app.cli.workers import run_workers
from app.services import Hall, Settings, listings
from app.services.accounts import invitations, members
from app.web.addresses import club_link_path, host_link_path
from app.web.rendering.release import current_release
from app.web.server import server_for

logger = logging.getLogger(__name__)

YOUNG_OBJECTS = 10_000  # between collections. A move makes thousands, and leaves under 100 for the collector


def serve(
    host: Annotated[str, Option(help="The address to listen on. 0.0.0.0 lets in your network.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    data_dir: Annotated[Path | None, Option(help="Where games are kept. By default, in your data folder.")] = None,
    club: Annotated[bool, Option("--club", help="Run a club, with accounts for its members.")] = False,
    share: Annotated[bool, Option("--share", help="Let in friends in other homes, through cloudflared.")] = False,
    workers: Annotated[int, Option(min=1, max=64, help="How many processes serve. More than 1 needs PostgreSQL.")] = 1,
) -> None:
    """Start the server."""
    settings = read_settings(data_dir)
    settings.club |= club
    start_logging(settings)
    if workers > 1 and settings.database.startswith("sqlite"):
        raise Failure("More than one worker needs PostgreSQL. Set DOOMTRACK_DATABASE_URL, or leave out --workers.")
    if share and workers > 1:
        raise Failure("--share runs a single worker. Leave out --workers.")
    if share and settings.public_url:
        raise Failure("--share makes a public address of its own. Unset DOOMTRACK_PUBLIC_URL, or leave out --share.")
    cloudflared = find_cloudflared() if share else None
    allow_many_connections()
    with listen(host, port) as listener, suppress(KeyboardInterrupt):
        with closing(open_hall(settings, serving=True)) as hall:
            if workers == 1:
                asyncio.run(_serve_alone(hall, listener, cloudflared))
                return
            asyncio.run(_greet(hall, listener))
        run_workers(workers, _serve_as_worker, settings, listener)


async def _serve_alone(hall: Hall, listener: socket.socket, cloudflared: str | None) -> None:
    async with AsyncExitStack() as tunnel:
        if cloudflared:
            # On a server that listens at one address, the tunnel's requests come from that address.
            hall.settings.trusted_proxies.append(ip_network(listener.getsockname()[0]))
            await tunnel.enter_async_context(sharing.shared(hall.settings, cloudflared, own_url(listener)))
        server = _prepared(hall, listener)
        await _greet(hall, listener, shared=bool(cloudflared))
        await _run(server, listener)


def _serve_as_worker(settings: Settings, listener: socket.socket) -> None:
    asyncio.run(_run(_prepared(open_hall(settings, serving=True), listener), listener))


def _prepared(hall: Hall, listener: socket.socket) -> Server:
    server = server_for(hall, partial(network_urls, listener))
    for definition in hall.games.values():
        definition.content()  # reading it later would stall every table for a moment
    # All that is loaded by now lasts, and a collection that walked it would stall every table for a tenth of a second.
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    # Once it has shut down, uvicorn raises the signal again, which would end the process before it has tidied up.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, server.handle_exit)
    return server


async def _run(server: Server, listener: socket.socket) -> None:
    logger.info("Serving.", extra={"release": current_release()})
    await server.serve([listener])
    logger.info("Stopped.")


async def _greet(hall: Hall, listener: socket.socket, *, shared: bool = False) -> None:
    await members.keep_club_closed(hall)
    key = await (invitations.first_admin_token if hall.settings.club else listings.host_key)(hall)
    print(*greeting(hall.settings, listener, key, shared=shared), sep="\n", flush=True)


def greeting(settings: Settings, listener: socket.socket, key: str | None, *, shared: bool = False) -> list[str]:
    """`key` is the host's, or in a club the first admin's, until there is one."""
    # A tunnel's address changes at each start, and a browser keeps its seats by address, so the host stays at home.
    url = own_url(listener) if shared else settings.public_url or own_url(listener)
    lines = [f"Doomtrack is at {url}"]
    host = listener.getsockname()[0]
    if shared:
        lines += sharing.invitation(settings.public_url) if settings.public_url else [sharing.REOPENING]
    elif settings.public_url:
        lines.append(f"It listens on {own_url(listener)}")
    elif ip_address(host).is_loopback:
        lines.append("Only this computer can reach it. For friends on your network, add --host 0.0.0.0")
        lines.append("For friends in other homes, add --share")
    elif ip_address(host).is_unspecified:
        urls = network_urls(listener)
        lines.append(f"Friends on your network open {' or '.join(urls)}" if urls else "This computer has no network.")
    if key is None:
        lines.append(f"This is a club. Its admins invite members at {url}/admin")
    elif settings.club:
        lines.append(f"Open this link to become the club's first admin. It works once: {url}{club_link_path(key)}")
    else:
        lines.append(f"The host's link lists every table. Keep it to yourself: {url}{host_link_path(key)}")
    if settings.database_url is None:
        lines.append(f"Games are kept in {settings.data_dir}")
    return [*lines, "Press Ctrl+C to stop."]
