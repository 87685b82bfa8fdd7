"""What an admin sees of the backups: the files, what is wrong with them, and downloads."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from sqlite3 import Error as SqliteError

from sqlalchemy.exc import DBAPIError

from app.db import backups
from app.db.models.backups import BackupRow
from app.kernel import Words, _
from app.services.backups import archive, schedule
from app.services.errors import Conflict, NotFound
from app.services.hall import Hall
from app.services.settings import Settings
from app.services.table import now

SLACK = timedelta(hours=1)  # a server that has just been switched on has yet to catch up


@dataclass(frozen=True, slots=True)
class Backup:
    file: Path
    made_at: datetime
    size: int
    copied: bool

    @property
    def occasion(self) -> Words:
        if "before-upgrade" in self.file.name:
            return _("Before an upgrade")
        return _("Before a restore") if "before-restore" in self.file.name else _("Scheduled")


async def kept(hall: Hall) -> list[Backup]:
    """Those in this node's folder, the newest first."""
    copied = {row.name for row in await hall.database.read(backups.newest_first) if row.copied}
    found = await asyncio.to_thread(list, _files(hall.settings.backup_folder, copied))
    return sorted(found, key=lambda backup: backup.made_at, reverse=True)


async def find(hall: Hall, name: str) -> Path:
    for backup in await kept(hall):
        if backup.file.name == name:
            return backup.file
    raise NotFound(_("There is no such backup. A newer one may have taken its place."))


@asynccontextmanager
async def fresh(hall: Hall) -> AsyncIterator[Path]:
    """A backup of this moment, which is deleted afterwards. So no number of them pushes out a scheduled one."""
    folder = hall.settings.backup_folder
    with ExitStack() as scratch:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            file = scratch.enter_context(archive.scratch_in(folder)) / archive.file_name("download", now())
            await schedule.back_up(hall, file)
        except (OSError, SqliteError, DBAPIError, archive.BackupFailed) as error:
            raise Conflict(_("No backup could be made: {cause}.", cause=schedule.cause_of(error))) from error
        yield file


async def warnings(hall: Hall) -> list[Words]:
    if not hall.settings.backup_hours:
        return []
    return list(_warnings(await hall.database.read(backups.newest_first), hall.settings))


def _warnings(rows: Sequence[BackupRow], settings: Settings) -> Iterator[Words]:
    stale_before = now() - timedelta(hours=settings.backup_hours) - SLACK
    whole = [row for row in rows if row.size is not None]
    if rows and rows[0].size is None and rows[0].problem:
        yield _("The last backup failed: {cause}.", cause=rows[0].problem)
    if not whole:
        return
    if whole[0].started_at < stale_before:
        yield _("Backups are overdue. The newest is from {date}.", date=_day(whole[0]))
    if settings.second_folder is None:
        return
    if whole[0].problem:
        yield _("The last backup could not be copied to the second folder: {cause}.", cause=whole[0].problem)
    last_copy = next((row for row in whole if row.copied), None)
    if last_copy and last_copy.started_at < stale_before:
        yield _("The copy in the second folder is stale. It is from {date}.", date=_day(last_copy))
    elif last_copy is None and whole[-1].started_at < now() - SLACK:
        yield _("The second folder holds no copy yet.")


def _day(row: BackupRow) -> str:
    return f"{row.started_at:%Y-%m-%d}"


def _files(folder: Path, copied: set[str]) -> Iterator[Backup]:
    for file in folder.glob("doomtrack-*.zip"):
        with suppress(OSError):  # it has just been rotated away
            facts = file.stat()
            yield Backup(file, datetime.fromtimestamp(facts.st_mtime, UTC), facts.st_size, file.name in copied)
