"""A Cloudflare quick tunnel: an HTTPS address on the internet that leads to this server, with no account."""

import asyncio
import logging
import re
import shutil
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from subprocess import PIPE, STDOUT

from app.cli import tether
from app.cli.failure import Failure

logger = logging.getLogger(__name__)

CONFIG = Path(__file__).with_name("cloudflared.yml")
SECONDS_TO_OPEN = 45
SECONDS_TO_CLOSE = 10
LONGEST_CAUSE = 300
# When cloudflared cannot get a tunnel, its complaint names api.trycloudflare.com.
ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com\b")
DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"
INSTALLERS = {"darwin": "brew install cloudflared", "win32": "winget install --id Cloudflare.cloudflared"}


class TunnelFailed(Exception):
    pass


def find_cloudflared() -> str:
    if program := shutil.which("cloudflared"):
        return program
    installer = INSTALLERS.get(sys.platform)
    how = f"Run `{installer}`, or get it from {DOWNLOADS}" if installer else f"Install it from {DOWNLOADS}"
    raise Failure(f"--share needs Cloudflare's free program cloudflared. {how}, then try again in a new terminal.")


class Tunnel:
    def __init__(self, output: asyncio.StreamReader) -> None:
        self._output = output
        self._last_words = "it said nothing"

    async def address(self) -> str:
        try:
            async with asyncio.timeout(SECONDS_TO_OPEN):
                while line := await self._next_line():
                    if found := ADDRESS.search(line):
                        return found[0]
        except TimeoutError:
            raise TunnelFailed(f"cloudflared gave no address in {SECONDS_TO_OPEN} seconds") from None
        raise TunnelFailed(f"cloudflared stopped ({self._last_words})")

    async def until_closed(self) -> str:
        """Returns why. Reading on also keeps cloudflared from stalling on a full pipe."""
        while await self._next_line():
            pass
        return self._last_words

    async def _next_line(self) -> str:
        try:
            line = (await self._output.readline()).decode(errors="replace")
        except ValueError:  # longer than the reader's buffer
            return "\n"
        if line.strip():
            self._last_words = line.strip()[:LONGEST_CAUSE]
            logger.debug("cloudflared: %s", self._last_words)
        return line


@asynccontextmanager
async def running_tunnel(program: str, to: str) -> AsyncIterator[Tunnel]:
    command = [sys.executable, "-I", tether.__file__, program, "tunnel", "--config", str(CONFIG), "--url", to]
    # In a session of its own, so that Ctrl+C stops the server first and the tunnel after it.
    process = await asyncio.create_subprocess_exec(
        *command, stdin=PIPE, stdout=PIPE, stderr=STDOUT, start_new_session=True
    )
    assert process.stdin and process.stdout
    try:
        yield Tunnel(process.stdout)
    finally:
        process.stdin.close()
        await _until_stopped(process)


async def _until_stopped(process: asyncio.subprocess.Process) -> None:
    try:
        # Merely waiting would never end, were there more unread output than the pipe holds.
        await asyncio.wait_for(process.communicate(), SECONDS_TO_CLOSE)
    except TimeoutError:
        logger.warning("cloudflared did not stop. End it yourself, or its tunnel stays open.")
        process._transport.close()  # type: ignore[attr-defined]  # asyncio has no public way to let go of the pipe
