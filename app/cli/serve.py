"""`doomtrack serve`."""

import asyncio
import logging
import signal
import socket
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated

import ifaddr
from typer import Option

from app.cli.network import listen, network_addresses, own_url
from app.cli.opening import open_hall, read_settings
from app.services import Hall, Settings, listings
from app.web.addresses import host_link_path
from app.web.server import server_for


def serve(
    host: Annotated[str, Option(help="The address to listen on. 0.0.0.0 lets in your network.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    data_dir: Annotated[Path | None, Option(help="Where games are kept. By default, in your data folder.")] = None,
) -> None:
    """Start the server."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    settings = read_settings(data_dir)
    with listen(host, port) as listener, suppress(KeyboardInterrupt):
        asyncio.run(_run(open_hall(settings, serving=True), listener))


async def _run(hall: Hall, listener: socket.socket) -> None:
    server = server_for(hall)
    for definition in hall.games.values():
        definition.content()  # reading it later would stall every table for a moment
    print(*greeting(hall.settings, listener, await listings.host_key(hall)), sep="\n", flush=True)
    # Once it has shut down, uvicorn raises the signal again, which would end the process before it has tidied up.
    signal.signal(signal.SIGTERM, server.handle_exit)
    await server.serve([listener])


def greeting(settings: Settings, listener: socket.socket, host_key: str) -> list[str]:
    url = settings.public_url or own_url(listener)
    lines = [f"Doomtrack is at {url}"]
    host, port = listener.getsockname()[:2]
    if settings.public_url:
        lines.append(f"It listens on {own_url(listener)}")
    elif ip_address(host).is_loopback:
        lines.append("Only this computer can reach it. To let in friends on your network, add --host 0.0.0.0")
    elif ip_address(host).is_unspecified:
        urls = [f"http://{address}:{port}" for address in network_addresses(ifaddr.get_adapters())]
        lines.append(f"Friends on your network open {' or '.join(urls)}" if urls else "This computer has no network.")
    lines.append(f"The host's link lists every table. Keep it to yourself: {url}{host_link_path(host_key)}")
    if settings.database_url is None:
        lines.append(f"Games are kept in {settings.data_dir}")
    return [*lines, "Press Ctrl+C to stop."]
