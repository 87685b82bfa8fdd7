"""Each keeper's saved bands."""

from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.addons.afterglow.bands.band import Band
from app.addons.afterglow.bands.models import BandRow
from app.addons.afterglow.bands.stored import from_json, to_json
from app.games.afterglow.content.pack import Content
from app.games.afterglow.definition import DEFINITION
from app.kernel import Pack, _
from app.kernel.definition import PACKS_KEPT
from app.kernel.recent import Recent
from app.services import Conflict, Hall, NotFound
from app.services.storage.reading import read_pack
from app.services.storage.writing import keep_pack
from app.services.table import now
from app.services.tokens import new_id, well_formed

MOST_BANDS = 100

_packs: Recent[Pack] = Recent(PACKS_KEPT)


@dataclass(frozen=True)
class SavedBand:
    id: str
    band: Band
    removals: int = 0
    pack: Pack | None = None  # pinned as a table's is, so that deleting an upload breaks no band

    @property
    def content(self) -> Content:
        """What it is built from."""
        return DEFINITION.content(self.pack)


async def bands_of(hall: Hall, keeper: str) -> list[SavedBand]:
    """The last changed comes first."""

    def read(session: Session) -> list[SavedBand]:
        query = select(BandRow).where(BandRow.keeper == keeper).order_by(BandRow.changed_at.desc(), BandRow.id)
        return [saved_in(session, row) for row in session.scalars(query)]

    return await hall.database.read(read) if keeper else []


async def find(hall: Hall, keeper: str, id: str) -> SavedBand:
    return await hall.database.read(lambda session: saved_in(session, _row(session, keeper, id)))


async def add(hall: Hall, keeper: str, band: Band, pack: Pack | None = None) -> SavedBand:
    def write(session: Session) -> SavedBand:
        if session.scalars(select(func.count()).where(BandRow.keeper == keeper)).one() >= MOST_BANDS:
            raise Conflict(_("You can keep at most {most} bands. Delete one first.", most=MOST_BANDS))
        if pack:
            keep_pack(session, DEFINITION.id, pack)
        id, digest = new_id(), pack.digest if pack else None
        session.add(BandRow(id=id, keeper=keeper, data=to_json(band), pack=digest, removals=0, changed_at=now()))
        return SavedBand(id, band, pack=pack)

    return await hall.database.write(write)


async def change(
    hall: Hall, keeper: str, id: str, edit: Callable[[Band], Band], removals: int | None = None
) -> SavedBand:
    """An edit that names a unit by its place gives the `removals` that its page knew of."""

    def write(session: Session) -> SavedBand:
        row = _row(session, keeper, id)
        if removals not in (None, row.removals):
            raise Conflict(_("The band had changed in the meantime. This is how it stands now."))
        before = from_json(row.data)
        after = edit(before)
        row.data, row.changed_at = to_json(after), now()
        row.removals += len(after.units) < len(before.units)
        return saved_in(session, row)

    return await hall.database.write(write)


async def delete(hall: Hall, keeper: str, id: str) -> None:
    await hall.database.write(lambda session: session.delete(_row(session, keeper, id)))


def _row(session: Session, keeper: str, id: str) -> BandRow:
    row = session.get(BandRow, id) if well_formed(id) else None
    if row is None or row.keeper != keeper:
        raise NotFound(_("You have no such band."))
    return row


def saved_in(session: Session, row: BandRow) -> SavedBand:
    digest = row.pack
    pack = _packs.get(digest, lambda: read_pack(session, digest)) if digest else None
    return SavedBand(row.id, from_json(row.data), row.removals, pack)
