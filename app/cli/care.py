"""`doomtrack backup`, `restore`, `check` and `move`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated

from sqlalchemy.exc import ArgumentError
from typer import Argument, Option

from app.cli.failure import Failure
from app.cli.opening import EXAMPLE_URL, explained, prepare_folder, read_settings
from app.db.database import Database
from app.db.dumps import BadDump
from app.db.migrate import known_schema_of, newest_schema
from app.games import definitions
from app.services import Settings
from app.services.backups import archive, checking, restoring

DataDir = Annotated[Path | None, Option(help="Where games are kept. By default, in your data folder.")]
Replace = Annotated[bool, Option("--replace", help="Replace what the database holds, after backing that up.")]

OCCUPIED = "The database is not empty, so nothing was changed. Add --replace to replace it. A copy of it will be kept."


def backup(
    file: Annotated[Path, Argument(help="Where to write it.", metavar="FILE")], data_dir: DataDir = None
) -> None:
    """Save everything in one file. Games may go on meanwhile."""
    with _failing(f"write {file}"), _existing(read_settings(data_dir)) as database:
        if file.is_dir():
            raise Failure(f"{file} is a folder. Name a file, such as {file / 'club.zip'}.")
        if file.exists() and not (file.is_file() and (file.stat().st_size == 0 or archive.is_backup(file))):
            raise Failure(f"{file} exists, and is not an earlier backup. Choose another name.")
        archive.back_up(database, file.resolve())
        print(f"Backed up to {file} ({_size(file.stat().st_size)}). It holds every link, so keep it private.")


def restore(
    file: Annotated[Path, Argument(help="A backup, or the folder that it was unpacked to.", metavar="FILE")],
    data_dir: DataDir = None,
    replace: Replace = False,
) -> None:
    """Put a backup into the database, of either kind. Stop the server first."""
    settings = read_settings(data_dir)
    with _failing(f"restore {file}"):
        if not file.is_dir():
            file.open("rb").close()
        prepare_folder(settings.folder)
        with closing(Database(settings.database)) as database:
            _tell("Restored", restoring.restore(file, database, settings, replace=replace))


def move(
    url: Annotated[str | None, Argument(help="By default, DOOMTRACK_DATABASE_URL.", metavar="URL")] = None,
    data_dir: DataDir = None,
    replace: Replace = False,
) -> None:
    """Copy the data folder's SQLite database into PostgreSQL. Stop the server first."""
    settings = read_settings(data_dir)
    on_sqlite = settings.model_copy(update={"database_url": None})
    with (
        _failing("move the database"),
        closing(_postgresql(url or settings.database)) as target,
        _existing(on_sqlite) as source,
    ):
        _tell("Moved", restoring.move(source, target, settings, replace=replace))
    print(f"Set DOOMTRACK_DATABASE_URL to that URL, and start the server. {source.file} is left as it was.")


def check(
    data_dir: DataDir = None,
    upgrade: Annotated[bool, Option("--upgrade", help="Rehearse this release's upgrade on a copy.")] = False,
) -> None:
    """Open everything that is stored, and report what fails. It changes nothing, and games may go on meanwhile."""
    settings = read_settings(data_dir)
    with _failing("check the database"), _existing(settings) as database:
        with database.engine.connect() as connection:
            schema = known_schema_of(connection)
        if schema is None:
            raise Failure("The database is empty, so there is nothing to check.")
        if upgrade or schema != newest_schema():
            prepare_folder(settings.folder)
            report = checking.rehearse_upgrade(database, definitions(), settings.folder)
            steps = "needs no migration" if schema == newest_schema() else f"went from {schema} to {newest_schema()}"
            print(f"Rehearsed on a copy, whose schema {steps}. The database itself is unchanged.")
        else:
            report = checking.check(database, definitions())
    _tell_of_check(report)


def _tell_of_check(report: checking.Report) -> None:
    failed = [tally for tally in report.tallies if tally.failures]
    causes = (f"{each.noun.capitalize()} {key}: {cause}" for each in failed for key, cause in each.failures.items())
    for line in (*report.damage, *causes):
        print("".join(filter(str.isprintable, line)))
    if failed:
        shares = [f"{len(tally.failures)} of {_counted(tally.count, tally.noun)}" for tally in failed]
        raise Failure(f"{_listed(shares)} failed the check.")
    if report.damage:
        raise Failure("The database is damaged, though every table opens.")
    checked = [_counted(tally.count, tally.noun) for tally in report.tallies]
    print(f"Checked {_listed(checked)}, and found nothing wrong.")


@contextmanager
def _failing(task: str) -> Iterator[None]:
    try:
        with explained():
            yield
    except OSError as error:
        raise Failure(f"Cannot {task}: {error.strerror or error}.") from error
    except BadDump as error:
        raise Failure(f"Cannot {task}: {error}.") from error
    except restoring.Occupied as error:
        raise Failure(OCCUPIED) from error


def _existing(settings: Settings) -> closing[Database]:
    """A mistyped folder must not pass for a club with no tables."""
    database = Database(settings.database)
    if database.file and not database.file.is_file():
        raise Failure(f"There is no database in {database.file.parent}. Name its folder with --data-dir.")
    return closing(database)


def _postgresql(url: str) -> Database:
    wrong = Failure(f"Give the address of a PostgreSQL database, like {EXAMPLE_URL}.")
    try:
        database = Database(url)
    except ArgumentError as error:
        raise wrong from error
    if not database.shared:
        raise wrong
    return database


def _tell(done: str, restored: restoring.Restored) -> None:
    print(f"{done} {_counted(restored.tables, 'table')}, and everything else that was stored.")
    if restored.former:
        print(f"What the database held before is in {restored.former}")


def _size(count: int) -> str:
    return f"{count / 10**6:.1f} MB" if count >= 10**6 else f"{count / 1000:.0f} kB"


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def _listed(parts: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))
