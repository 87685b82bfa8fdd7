"""From a command's options to a hall that is ready, or to one line on why not."""

from pathlib import Path
from tempfile import TemporaryFile

from pydantic import ValidationError
from sqlalchemy.exc import ArgumentError, DBAPIError

from app.cli.failure import Failure
from app.db.migrate import NewerDatabase, migrate
from app.games import definitions
from app.services import Hall, Settings


def read_settings(data_dir: Path | None) -> Settings:
    try:
        return Settings() if data_dir is None else Settings(data_dir=data_dir)
    except ValidationError as error:
        fault = error.errors()[0]
        cause = fault["msg"].removeprefix("Value error, ")
        raise Failure(f"DOOMTRACK_{str(fault['loc'][0]).upper()} is wrong: {cause}.") from error


def open_hall(settings: Settings) -> Hall:
    if settings.database_url is None:
        _prepare_folder(settings.data_dir.expanduser())
    try:
        hall = Hall(settings, definitions())
        migrate(hall.database)
    except ArgumentError as error:
        raise Failure("DOOMTRACK_DATABASE_URL is wrong: it must look like sqlite:///path/to/file.") from error
    except ModuleNotFoundError as error:
        raise Failure(f"The package {error.name} is needed, and is not installed.") from error
    except DBAPIError as error:
        raise Failure(f"Cannot use the database: {error.orig}") from error
    except NewerDatabase as error:
        raise Failure("This database was last used by a newer Doomtrack. Upgrade to open it.") from error
    return hall


def _prepare_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds every seat's link
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise Failure(f"Cannot write to the folder {folder}: {error.strerror}. Pick one with --data-dir.") from error
