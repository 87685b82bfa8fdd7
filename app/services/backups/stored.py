"""What `doomtrack check` opens besides tables. An add-on lists its own as `STORED` in a module named `checks`."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from sqlalchemy.orm import InstrumentedAttribute, Session

from app.db.models.packs import UploadedPackRow
from app.db.models.pictures import PictureRow
from app.discovery import addon_modules
from app.kernel import AnyDefinition
from app.services.packs.shelf import unpacked
from app.services.packs.stack import stacked


class Unsound(Exception):
    """It opens, but is not as it should be."""


@dataclass(frozen=True, slots=True)
class Stored:
    noun: str  # its plural takes an "s"
    key: InstrumentedAttribute[str]
    check: Callable[[Session, str], object]  # opens the one with this key, and raises whatever is wrong


def besides_tables(games: Mapping[str, AnyDefinition]) -> list[Stored]:
    return [
        Stored("pack", UploadedPackRow.id, partial(_check_pack, games)),
        Stored("picture", PictureRow.digest, _check_picture),
        *(module.STORED for module in addon_modules("checks")),
    ]


def _check_pack(games: Mapping[str, AnyDefinition], session: Session, pack_id: str) -> None:
    row = session.get_one(UploadedPackRow, pack_id)
    if row.game not in games:
        raise Unsound(f"This server does not have the game “{row.game}”.")
    stacked(games[row.game], [unpacked(row.data)])


def _check_picture(session: Session, digest: str) -> None:
    if hashlib.sha256(session.get_one(PictureRow, digest).data).hexdigest() != digest:
        raise Unsound("It does not match its checksum.")
