"""A deleted account's or map's pictures go with it, unless somebody else still has a use for them."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from sqlalchemy import delete, select
from sqlalchemy.orm import Session
from zstandard import ZstdError

from app.db.compression import decompress
from app.db.models import PackRow, TableRow
from app.db.models.packs import UploadedPackRow
from app.db.models.pictures import PictureKeeperRow, PictureRow
from app.db.schema import metadata


def forget(session: Session, digests: Collection[str], deserted: Collection[str]) -> None:
    """Delete those that nobody keeps and nothing in use shows. The `deserted` tables are no use to anyone."""
    kept = select(PictureKeeperRow.digest).where(PictureKeeperRow.digest.in_(digests))
    unwanted = set(digests) - set(session.scalars(kept))
    for content in _contents_in_use(session, deserted):
        if not unwanted:
            return
        unwanted = {digest for digest in unwanted if digest.encode() not in content}
    session.execute(delete(PictureRow).where(PictureRow.digest.in_(unwanted)))


def release(session: Session, keeper: str, digest: str) -> None:
    """The keeper has no more use for it, unless one of their packs shows it."""
    own_packs = session.scalars(select(UploadedPackRow.data).filter_by(keeper=keeper)).all()
    if not any(digest.encode() in decompress(data) for data in own_packs):
        session.execute(delete(PictureKeeperRow).filter_by(keeper=keeper, digest=digest))
        forget(session, [digest], ())


def _contents_in_use(session: Session, deserted: Collection[str]) -> Iterator[bytes]:
    """By a table, or by a row of an add-on's, such as a campaign."""
    pinned = set(session.scalars(select(TableRow.pack).where(TableRow.id.not_in(deserted)).distinct()))
    for table in metadata().sorted_tables:
        for key in table.foreign_keys:
            if key.column.table is PackRow.__table__ and table is not TableRow.__table__:
                pinned.update(session.scalars(select(key.parent).where(key.parent.is_not(None)).distinct()))
    for digest in pinned:
        with suppress(ZstdError):  # somebody else's damaged table must not stop a member from leaving
            yield decompress(session.scalars(select(PackRow.data).where(PackRow.digest == digest)).one())
