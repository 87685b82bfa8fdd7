"""Pictures that people bring, for any game: re-encoded, stored once, and named by their digest."""

import json
import re
from collections.abc import Collection, Iterable
from dataclasses import asdict

from sqlalchemy.orm import Session

from app.db import pictures
from app.kernel import Pack, _
from app.services.errors import NotFound
from app.services.hall import Hall
from app.services.pictures.encoding import LARGEST_PICTURE, LONGEST_SIDE, MOST_PIXELS, TOO_HEAVY, Picture, encoded
from app.services.table import now

__all__ = [
    "LARGEST_PICTURE",
    "MOST_PIXELS",
    "TOO_HEAVY",
    "Picture",
    "add",
    "claim",
    "digests_in",
    "encoded",
    "exists",
    "find",
    "keep",
    "named_in",
    "picture",
    "store",
]

DIGEST = re.compile(r"[0-9a-f]{64}")


async def add(hall: Hall, keeper: str, data: bytes, longest_side: int = LONGEST_SIDE) -> Picture:
    """Check, re-encode and store an upload. Or BadInput, or TooLarge."""
    made = await hall.worker.run(encoded, data, longest_side)
    await hall.database.write(store, [made], keeper)
    return made


async def keep(hall: Hall, made: Iterable[Picture]) -> None:
    """Store a table's own pictures. An import calls this last, so that a refusal leaves nothing behind."""
    if made := list(made):
        await hall.database.write(store, made)


def store(session: Session, made: Collection[Picture], keeper: str | None = None) -> None:
    """Store what `encoded` made, within a transaction of the caller's."""
    pictures.add(session, (asdict(each) | {"added_at": now()} for each in made))
    if keeper:
        claim(session, keeper, [each.digest for each in made])


def claim(session: Session, keeper: str, digests: Iterable[str]) -> None:
    """These stored pictures are then in the keeper's download, and stay for as long as their account does."""
    pictures.add_keeper(session, keeper, digests)


async def named_in(hall: Hall, pack: Pack) -> list[Picture]:
    """A pack names a picture by its digest, anywhere in its data."""
    return await find(hall, digests_in(pack))


def digests_in(pack: Pack) -> list[str]:
    return sorted(set(DIGEST.findall(json.dumps(pack.data))))


async def find(hall: Hall, digests: Iterable[str]) -> list[Picture]:
    """Those of them that this server has."""
    rows = await hall.database.read(pictures.with_digests, [each for each in digests if DIGEST.fullmatch(each)])
    return [Picture(row.digest, row.width, row.height, row.data) for row in rows]


async def exists(hall: Hall, digest: str) -> bool:
    return bool(DIGEST.fullmatch(digest)) and await hall.database.read(pictures.has, digest)


async def picture(hall: Hall, digest: str) -> Picture:
    if not (found := await find(hall, [digest])):
        raise NotFound(_("There is no such picture."))
    return found[0]
