"""How the server is doing, for its admins."""

import asyncio
import shutil
from collections import Counter
from dataclasses import dataclass

from app.db import bot_turns, facts
from app.kernel import Words, _, ngettext
from app.services.hall import Hall
from app.services.settings import Settings
from app.services.table import now
from app.services.vitals import read_vitals

LEAST_FREE = 500 * 10**6  # bytes
LONGEST_BOT_DELAY = 60  # seconds


@dataclass(frozen=True, slots=True)
class Health:
    database: facts.Facts
    free: int  # bytes, on the data folder's disk
    tables: Counter[str]  # by status
    moves: int
    bot_delay: int  # seconds


async def read_health(hall: Hall) -> Health:
    vitals, tables = await read_vitals(hall), Counter[str]()
    for (_game, status), count in vitals.tables.items():
        tables[status] += count
    free = await asyncio.to_thread(_free_space, hall.settings)
    return Health(await hall.database.read(facts.read), free, tables, vitals.moves.total(), int(vitals.bot_delay))


async def warnings(hall: Hall) -> list[Words]:
    found: list[Words] = []
    if (free := await asyncio.to_thread(_free_space, hall.settings)) < LEAST_FREE:
        found.append(_("The server's disk is nearly full: {size} MB are free.", size=free // 10**6))
    due = await hall.database.read(bot_turns.next_due)
    if due and (late := (now() - due).total_seconds()) > LONGEST_BOT_DELAY:
        minutes = int(late // 60)
        found.append(ngettext("Bots and clocks are {n} minute late.", "Bots and clocks are {n} minutes late.", minutes))
    return found


def _free_space(settings: Settings) -> int:
    """On PostgreSQL there is no data folder until the first backup."""
    return shutil.disk_usage(next(each for each in (settings.folder, *settings.folder.parents) if each.exists())).free
