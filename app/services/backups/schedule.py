"""Scheduled backups: made by one node, copied to a second folder, and rotated."""

import asyncio
import logging
import shutil
from collections.abc import Sequence
from datetime import timedelta
from pathlib import Path

from app.db import backups, dumps
from app.db.models.backups import BackupRow
from app.services.backups import archive
from app.services.hall import Hall
from app.services.settings import Settings
from app.services.table import now

logger = logging.getLogger(__name__)

LOOK_EVERY = 300  # seconds
RETRY_AFTER = timedelta(minutes=30)
ABANDONED_AFTER = timedelta(days=1)


async def run_backups(hall: Hall) -> None:
    """Runs until it is cancelled."""
    while hall.settings.backup_hours:
        await asyncio.sleep(LOOK_EVERY)
        try:
            await tend(hall)
        except Exception:
            logger.exception("The scheduled backups could not be seen to.")


async def tend(hall: Hall, retry_after: timedelta = RETRY_AFTER) -> None:
    """Do what is due, unless another node is doing it."""
    database, moment = hall.database, now()
    name = archive.file_name("scheduled", moment)
    fresh_since, retry_before = moment - timedelta(hours=hall.settings.backup_hours), moment - retry_after
    rows = await database.read(backups.newest_first)
    if not rows and not await database.read(lambda session: dumps.holds_data(session.connection())):
        return
    if await database.write(backups.claim, name, moment, fresh_since, retry_before):
        if await _make(hall, name):
            await _copy(hall, name)
            await _rotate(hall)
    elif hall.settings.second_folder and (last := next((row for row in rows if row.size is not None), None)):
        here = await asyncio.to_thread((hall.settings.backup_folder / last.name).exists)
        if here and await database.write(backups.claim_copy, last.name, moment, retry_before):
            await _copy(hall, last.name)


async def back_up(hall: Hall, file: Path) -> None:
    """In a process of its own, so that neither moves nor bots wait for it."""
    worker = type(hall.worker)()
    try:
        await worker.run(archive.back_up_url, hall.settings.database, file)
    finally:
        await asyncio.to_thread(worker.close)


def cause_of(error: Exception) -> str:
    return " ".join(str(getattr(error, "strerror", None) or getattr(error, "orig", error)).split()).rstrip(".")


async def _make(hall: Hall, name: str) -> bool:
    file = hall.settings.backup_folder / name
    try:
        await asyncio.to_thread(file.parent.mkdir, mode=0o700, parents=True, exist_ok=True)
        await back_up(hall, file)
        size = (await asyncio.to_thread(file.stat)).st_size
    except Exception as error:
        logger.error("The scheduled backup to %s failed: %s", file.parent, cause_of(error))
        await hall.database.write(backups.note, name, problem=cause_of(error))
        return False
    await hall.database.write(backups.note, name, size=size)
    logger.info("Backed up to %s", file)
    return True


async def _copy(hall: Hall, name: str) -> None:
    """A missing folder is not made: it may be a disk that has been unplugged."""
    if (second := hall.settings.second_folder) is None:
        return
    try:
        await asyncio.to_thread(archive.copy, hall.settings.backup_folder / name, second)
    except (OSError, archive.BackupFailed) as error:
        logger.error("The backup could not be copied to %s: %s", second, cause_of(error))
        await hall.database.write(backups.note, name, problem=cause_of(error))
    else:
        await hall.database.write(backups.note, name, copied=True, problem=None)


async def _rotate(hall: Hall) -> None:
    for name in _surplus(await hall.database.read(backups.newest_first), hall.settings.backups_kept):
        await asyncio.to_thread(_delete, hall.settings, name)
        await hall.database.write(backups.forget, name)
    await asyncio.to_thread(_sweep, hall.settings.backup_folder)


def _surplus(rows: Sequence[BackupRow], most: int) -> list[str]:
    """While copying fails, the old copies stay: no new ones are taking their place."""
    whole = [row for row in rows if row.size is not None]
    last_copies = [row for row in whole if row.copied][:most]
    return [row.name for row in whole[most:] if row not in last_copies]


def _delete(settings: Settings, name: str) -> None:
    # A name may have come from a restored file, and must not lead out of the folders.
    for folder in (settings.backup_folder, settings.second_folder):
        if folder and name == Path(name).name and name.endswith("-scheduled.zip"):
            (folder / name).unlink(missing_ok=True)


def _sweep(folder: Path) -> None:
    """What a server left behind that was killed during a backup."""
    for scratch in folder.glob(f"{archive.SCRATCH}*"):
        if scratch.stat().st_mtime < (now() - ABANDONED_AFTER).timestamp():
            shutil.rmtree(scratch, ignore_errors=True)
