"""A backup's file: a zip of a short manifest and a dump. The zip's checksums show any damage."""

import json
import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import BaseModel, Field, ValidationError

from app.db import dumps
from app.db.database import Database
from app.db.migrate import known_schemas, schema_of

FORMAT = 1
MANIFEST, DUMP = "doomtrack-backup.json", "doomtrack.sqlite3"
LARGEST_MANIFEST = 2**16
SCRATCH = ".doomtrack-unfinished-"


class BackupFailed(Exception):
    """Nothing has been changed. Its message names the cause."""


class Manifest(BaseModel):
    format: int
    release: str = Field(pattern=r"^[\w.+-]{1,40}$")
    migration: str
    made_at: datetime


def back_up(database: Database, file: Path) -> None:
    """The file appears whole or not at all. Only its owner may read it, since it holds every link."""
    made_at = datetime.now(UTC)
    with scratch_in(file.parent) as folder:
        dumps.dump(database, folder / DUMP)
        with dumps.opened(folder / DUMP) as dump:
            schema = schema_of(dump)
        if schema is None:
            raise BackupFailed("The database is empty, so there is nothing to back up.")
        manifest = Manifest(format=FORMAT, release=version("doomtrack"), migration=schema, made_at=made_at)
        with ZipFile(folder / "backup", "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
            archive.writestr(MANIFEST, manifest.model_dump_json(indent=2))
            archive.write(folder / DUMP, DUMP)
        put_in_place(folder / "backup", file)


def back_up_url(url: str, file: Path) -> None:
    """For another process."""
    with closing(Database(url)) as database:
        back_up(database, file)


def back_up_into(database: Database, folder: Path, occasion: str) -> Path:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    file = folder / file_name(occasion, datetime.now(UTC))
    while file.exists():
        file = file.with_stem(f"{file.stem}+")
    back_up(database, file)
    return file


def file_name(occasion: str, moment: datetime) -> str:
    return f"doomtrack-{moment:%Y-%m-%d-%H%M%S}-{occasion}.zip"


def copy(file: Path, folder: Path) -> None:
    """The copy is read back before it counts."""
    with scratch_in(folder) as scratch:
        shutil.copyfile(file, scratch / file.name)
        with _opened(scratch / file.name) as archive:
            if archive.testzip():
                raise BackupFailed(f"The copy of {file} is damaged.")
        put_in_place(scratch / file.name, folder / file.name)


def unpack(file: Path, folder: Path) -> Path:
    """The dump, in that folder, if this release can use it. Safari unpacks a download, and people zip that again."""
    if file.is_dir():
        if not ((file / MANIFEST).is_file() and (file / DUMP).is_file()):
            raise BackupFailed(f"The folder {file} is not a Doomtrack backup. Name a backup's zip file.")
        with _damage_explained(file), (file / MANIFEST).open("rb") as manifest:
            _require_known(file, manifest)
        _require_room(file, (file / DUMP).stat().st_size, folder)
        return Path(shutil.copyfile(file / DUMP, folder / DUMP))
    with _opened(file) as archive:
        (within,) = (name.removesuffix(MANIFEST) for name in archive.namelist() if name.split("/")[-1] == MANIFEST)
        with archive.open(within + MANIFEST) as entry:
            _require_known(file, entry)
        _require_room(file, archive.getinfo(within + DUMP).file_size, folder)
        with archive.open(within + DUMP) as packed, (folder / DUMP).open("wb") as dump:
            shutil.copyfileobj(packed, dump)
        return folder / DUMP


def _require_known(file: Path, manifest: IO[bytes]) -> None:
    stated = Manifest.model_validate(json.loads(manifest.read(LARGEST_MANIFEST)))
    if stated.format > FORMAT or stated.migration not in known_schemas():
        raise BackupFailed(f"{file} comes from a newer Doomtrack, {stated.release}. Upgrade to restore it.")


def _require_room(file: Path, dump_size: int, folder: Path) -> None:
    if (needed := 2 * dump_size) > shutil.disk_usage(folder).free:
        raise BackupFailed(f"Restoring {file} needs {needed // 2**20} MB free in {folder.parent}.")


def is_backup(file: Path) -> bool:
    try:
        with _opened(file) as archive:
            return MANIFEST in archive.namelist()
    except BackupFailed:
        return False


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """On the same disk, so that a file can be moved into place; and /tmp may be small, or memory."""
    with TemporaryDirectory(prefix=SCRATCH, dir=folder) as scratch:
        yield Path(scratch)


def put_in_place(finished: Path, file: Path) -> None:
    """Even a power cut leaves the old file or the new one."""
    with suppress(OSError):  # a memory stick has no permissions
        finished.chmod(0o600)
    with finished.open("r+b") as written:
        os.fsync(written.fileno())
    finished.replace(file)
    with suppress(OSError):  # Windows cannot open a folder
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


@contextmanager
def _opened(file: Path) -> Iterator[ZipFile]:
    with _damage_explained(file), ZipFile(file) as archive:
        yield archive


@contextmanager
def _damage_explained(file: Path) -> Iterator[None]:
    try:
        yield
    # A changed byte in a header can make an entry look encrypted, or packed in an unknown way.
    except (BadZipFile, zlib.error, EOFError, KeyError, ValidationError, RuntimeError, ValueError) as error:
        raise BackupFailed(f"{file} is damaged, or is not a Doomtrack backup.") from error
