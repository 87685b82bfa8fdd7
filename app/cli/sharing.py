"""`serve --share`: keeps a tunnel open, and the server's public address in step with it."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from io import StringIO

import segno

from app.cli.failure import Failure
from app.cli.logs import scrubbed
from app.cli.tunnel import TunnelFailed, running_tunnel
from app.services import Settings

FIRST_PAUSE = 1.0
LONGEST_PAUSE = 60.0
REOPENING = "The address for friends follows once the tunnel is open again."
WAY_BACK = "Send your friends their table's invitation again. With it, each can ask to be let back into their seat."


@asynccontextmanager
async def shared(settings: Settings, program: str, own_url: str) -> AsyncIterator[None]:
    """Starts once there is a public address. A tunnel that closes later is replaced, while the games go on."""
    opened: asyncio.Future[None] = asyncio.get_running_loop().create_future()
    keeping = asyncio.create_task(_keep_open(settings, program, own_url, opened))
    try:
        await asyncio.wait([opened, keeping], return_when=asyncio.FIRST_COMPLETED)
        if keeping.done():
            keeping.result()
        yield
    finally:
        keeping.cancel()
        await asyncio.wait([keeping])


async def _keep_open(settings: Settings, program: str, own_url: str, opened: asyncio.Future[None]) -> None:
    pause, clock = FIRST_PAUSE, asyncio.get_running_loop().time
    while True:
        try:
            async with running_tunnel(program, own_url) as tunnel:
                settings.public_url = address = await tunnel.address()
                if opened.done():
                    _say("The tunnel is open again, at a new address.", *invitation(address), WAY_BACK)
                else:
                    opened.set_result(None)
                since = clock()
                cause = await tunnel.until_closed()
            settings.public_url = None
            _say(f"The tunnel has closed ({scrubbed(cause)}). No game is lost. Opening another.")
            if clock() - since > LONGEST_PAUSE:
                pause = FIRST_PAUSE
        except TunnelFailed as error:
            if not opened.done():
                advice = "Check this computer's internet connection, or start without --share."
                raise Failure(f"Cannot open a tunnel: {error}. {advice}") from error
            _say(f"Still no tunnel: {error}. Trying again.")
        await asyncio.sleep(pause)
        pause = min(2 * pause, LONGEST_PAUSE)


def invitation(address: str) -> list[str]:
    lines = [f"Friends anywhere open {address}", "It may take a minute to work, and it lasts until the server stops."]
    if sys.stdout.isatty() and sys.stdout.encoding.lower() == "utf-8":
        drawing = StringIO()
        segno.make_qr(address).terminal(drawing, border=2, compact=True)
        lines += drawing.getvalue().splitlines()
    return lines


def _say(*lines: str) -> None:
    print(*lines, sep="\n", flush=True)
