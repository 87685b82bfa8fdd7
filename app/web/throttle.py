"""How much one address may ask for. A whole club may share it, so every limit is far above what a club needs."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import Depends
from fastapi.requests import HTTPConnection

from app.kernel import _
from app.services import NotFound, Settings, TooMany
from app.services.limits import Pace
from app.web.clients import client_of, is_this_computer

MINUTE, HOUR = 60, 3600
WRONG_CODES = 100
NEW_SCREENS = 200
UPLOADS = 100
MOST_STREAMS = 10_000


class Throttle:
    """One process's counts. Only the code's limit applies to the server's own machine, where benchmarks run."""

    def __init__(self, settings: Settings) -> None:
        self._tables = Pace(
            settings.tables_per_hour, HOUR, _("Too many tables have been made from your address. Try again later.")
        )
        self._wrong_codes = Pace(
            WRONG_CODES, 10 * MINUTE, _("Too many wrong codes have come from your address. Try again in ten minutes.")
        )
        self._screens = Pace(
            NEW_SCREENS, 30 * MINUTE, _("Too many screens are waiting for a table. Try again in a few minutes.")
        )
        self._uploads = Pace(UPLOADS, HOUR, _("Too many files have come from your address. Try again later."))
        self._streams_per_address = settings.streams_per_address
        self._streams = Counter[str]()
        self._all_streams = 0

    def count_table(self, connection: HTTPConnection) -> None:
        if not is_this_computer(connection):
            self._tables.spend(client_of(connection))

    def count_screen(self, connection: HTTPConnection) -> None:
        if not is_this_computer(connection):
            self._screens.spend(client_of(connection))

    def count_upload(self, connection: HTTPConnection) -> None:
        if not is_this_computer(connection):
            self._uploads.spend(client_of(connection))

    @contextmanager
    def trying_code(self, connection: HTTPConnection) -> Iterator[None]:
        """Only wrong codes count. Past the limit a right one is refused too, or guessing could go on."""
        client = client_of(connection)
        self._wrong_codes.check(client)
        try:
            yield
        except NotFound:
            self._wrong_codes.spend(client)
            raise
        self._wrong_codes.check(client)  # guesses that were sent all at once have been counted meanwhile

    def check_room_for_stream(self, connection: HTTPConnection) -> None:
        crowded = self._streams[client_of(connection)] >= self._streams_per_address and not is_this_computer(connection)
        if crowded or self._all_streams >= MOST_STREAMS:
            raise TooMany(_("Too many pages are open at once. Close some of them."))

    @contextmanager
    def streaming(self, connection: HTTPConnection) -> Iterator[None]:
        client = client_of(connection)
        self._streams[client] += 1
        self._all_streams += 1
        try:
            yield
        finally:
            self._all_streams -= 1
            self._streams[client] -= 1
            if not self._streams[client]:
                del self._streams[client]


def throttle_of(connection: HTTPConnection) -> Throttle:
    throttle: Throttle = connection.app.state.throttle
    return throttle


async def _count_table(connection: HTTPConnection) -> None:
    throttle_of(connection).count_table(connection)


async def _count_upload(connection: HTTPConnection) -> None:
    throttle_of(connection).count_upload(connection)


NEW_TABLE = Depends(_count_table)  # among the dependencies of every route that makes a table
UPLOAD = Depends(_count_upload)  # and of every route that reads a file
