"""From a command's options to a hall that is ready, or to one line on why not."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from pydantic import ValidationError
from sqlalchemy.exc import ArgumentError, DBAPIError

from app.cli.failure import Failure
from app.db.database import InUse
from app.db.migrate import NewerDatabase, migrate
from app.games import definitions
from app.services import Hall, Settings
from app.services.backups.archive import BackupFailed, back_up_into

logger = logging.getLogger(__name__)

EXAMPLE_URL = "postgresql://user:password@host/name"
NEWER = (
    "This database was last used by a newer Doomtrack, and has been left as it is. Upgrade to open it, "
    "or go back with: doomtrack restore --replace FILE, where FILE is the backup made before the upgrade."
)


def read_settings(data_dir: Path | None) -> Settings:
    try:
        return Settings() if data_dir is None else Settings(data_dir=data_dir)
    except ValidationError as error:
        fault = error.errors()[0]
        cause = fault["msg"].removeprefix("Value error, ")
        raise Failure(f"DOOMTRACK_{str(fault['loc'][0]).upper()} is wrong: {cause}.") from error


def open_hall(settings: Settings, *, serving: bool = False) -> Hall:
    """A database from an older release is backed up, and then migrated."""
    if settings.database_url is None:
        prepare_folder(settings.data_dir.expanduser())
    with explained(), ExitStack() as unless_opened:
        hall = Hall(settings, definitions())
        unless_opened.callback(hall.close)
        if serving:
            hall.database.reserve()
        migrate(hall.database, first=lambda: _back_up_before_upgrade(hall))
        unless_opened.pop_all()
    return hall


@contextmanager
def explained() -> Iterator[None]:
    """Turns each way in which a database can fail into one line."""
    try:
        yield
    except ArgumentError as error:
        raise Failure(f"DOOMTRACK_DATABASE_URL is wrong: it must look like {EXAMPLE_URL}.") from error
    except ModuleNotFoundError as error:
        raise Failure(f"The package {error.name} is needed, and is not installed.") from error
    except (DBAPIError, sqlite3.Error) as error:
        raise Failure(f"Cannot use the database: {_cause(error)}") from error
    except NewerDatabase as error:
        raise Failure(NEWER) from error
    except InUse as error:
        raise Failure(f"A Doomtrack server is running on this database. {error}") from error
    except BackupFailed as error:
        raise Failure(str(error)) from error


def _back_up_before_upgrade(hall: Hall) -> None:
    folder = hall.settings.backup_folder
    try:
        file = back_up_into(hall.database, folder, "before-upgrade")
    except (OSError, sqlite3.Error, DBAPIError) as error:
        raise Failure(
            f"The database was not upgraded, since no backup could be made in {folder}: {_cause(error)}"
        ) from error
    logger.warning("Upgrading the database. To go back, restore %s with the release that you ran before.", file)


def _cause(error: Exception) -> str:
    cause = getattr(error, "strerror", None) or getattr(error, "orig", error)
    return " ".join(str(cause).split())


def prepare_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds every seat's link
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise Failure(f"Cannot write to the folder {folder}: {error.strerror}. Pick one with --data-dir.") from error
