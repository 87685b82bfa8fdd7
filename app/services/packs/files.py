"""A pack's files, from a folder, a ZIP or an upload. They stay in memory, so no name in them ever becomes a path."""

import io
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import TypeAlias

from app.kernel import _
from app.services.errors import TooLarge
from app.services.packs.faults import Place, refusal
from app.services.spreadsheets import tidy

Files: TypeAlias = dict[str, bytes]  # by their paths in the pack

MB = 2**20
LARGEST_PACK = 32 * MB  # as it is sent
LARGEST_UNPACKED = 64 * MB
MOST_FILES = 500
TOO_HEAVY = _("A pack can have at most {size} MB.", size=LARGEST_PACK // MB)
TOO_BULKY = _("A pack can unpack to at most {size} MB.", size=LARGEST_UNPACKED // MB)
TOO_MANY = _("A pack can have at most {most} files.", most=MOST_FILES)
LITTER = (".", "__MACOSX", "~$")  # what file managers and open workbooks leave about


def ending(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def at_path(path: Path) -> Iterator[tuple[str, bytes]]:
    """A file, or all that a folder holds, read no further than the limits."""
    inside = (each for each in path.rglob("*") if each.is_file()) if path.is_dir() else [path]
    for file in inside:
        name = file.relative_to(path).as_posix() if path.is_dir() else file.name
        if not _is_litter(name):
            with file.open("rb") as opened:
                yield name, opened.read(LARGEST_PACK + 1)


def gathered(given: Iterable[tuple[str, bytes]]) -> Files:
    """With each ZIP opened, and in the order of their names."""
    files: Files = {}
    sent = unpacked = 0
    for outer, data in given:
        if (sent := sent + len(data)) > LARGEST_PACK:
            raise TooLarge(TOO_HEAVY)
        for name, content in _unzipped(outer, data) if ending(outer) == ".zip" else [(_tidied(outer), data)]:
            if name in files:
                raise refusal(Place(name), _("Two files have this name."), _("Remove or rename one."))
            files[name] = content
            if (unpacked := unpacked + len(content)) > LARGEST_UNPACKED:
                raise TooLarge(TOO_BULKY)
            if len(files) > MOST_FILES:
                raise TooLarge(TOO_MANY)
    return dict(sorted(files.items()))


def _unzipped(name: str, data: bytes) -> list[tuple[str, bytes]]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [each for each in archive.infolist() if not each.is_dir() and not _is_litter(each.filename)]
            if len(members) > MOST_FILES:
                raise TooLarge(TOO_MANY)
            if sum(member.file_size for member in members) > LARGEST_UNPACKED:
                raise TooLarge(TOO_BULKY)
            return [(_tidied(member.filename), _member(archive, member)) for member in members]
    except TooLarge:
        raise
    except Exception as error:  # each way of compressing has errors of its own
        cause = _("This ZIP is damaged, has a password, or is compressed in an unusual way.")
        raise refusal(Place(name), cause, _("Zip the folder again.")) from error


def _member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Only these two methods can be unpacked a little at a time, whatever size the member claims."""
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise NotImplementedError(member.compress_type)
    with archive.open(member) as opened:
        return opened.read(member.file_size + 1)


def _tidied(name: str) -> str:
    return unicodedata.normalize("NFC", tidy(name.replace("\\", "/")))


def _is_litter(name: str) -> bool:
    return any(part.startswith(LITTER) for part in PurePosixPath(name.replace("\\", "/")).parts)
