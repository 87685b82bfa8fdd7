"""Kills real servers under load, restarts PostgreSQL and makes writes fail, then audits every move. Needs Linux."""

import asyncio
import signal
import sys
import time
from argparse import ArgumentParser
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.faults.crowd import Broken
from tests.support.faults.run import fault_run
from tests.support.postgres import programs, running_postgres

DATABASES = ("sqlite", "postgresql")


def main():
    parser = ArgumentParser("scripts/faults", description=__doc__)
    parser.add_argument("--kills", type=int, default=100, help="on each database (100)")
    parser.add_argument("--tables", type=int, default=6, help="in play at once (6)")
    parser.add_argument("--database", choices=DATABASES, help="only this one")
    wanted = parser.parse_args()
    if wanted.kills < 1 or wanted.tables < 1:
        parser.error("--kills and --tables must be at least 1")
    if wanted.database != "sqlite" and programs() is None:
        sys.exit("Install PostgreSQL, or add --database sqlite.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that its servers are stopped too
    for database in [wanted.database] if wanted.database else DATABASES:
        say, began = partial(print, f"{database}:", flush=True), time.monotonic()
        server = running_postgres() if database == "postgresql" else nullcontext()
        with TemporaryDirectory(prefix="doomtrack-faults-") as folder, server as postgres:
            try:
                run = fault_run(Path(folder), postgres, kills=wanted.kills, tables=wanted.tables, report=say)
                tally = asyncio.run(run)
            except KeyboardInterrupt:
                sys.exit("Stopped.")
            except Broken as broken:
                sys.exit("\n".join([f"{database}: FAILED. {broken}", *getattr(broken, "__notes__", ())]))
        say(f"PASSED in {time.monotonic() - began:.0f} s. No move was lost or doubled, and no table was stuck.")
        for counted, number in sorted(tally.items()):
            say(f"{number:>9,}  {counted}")


main()
