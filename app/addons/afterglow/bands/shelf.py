"""Each keeper's saved bands."""

from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.addons.afterglow.bands.band import Band
from app.addons.afterglow.bands.models import BandRow
from app.addons.afterglow.bands.stored import from_json, to_json
from app.kernel import _
from app.services import Conflict, Hall, NotFound
from app.services.table import now
from app.services.tokens import new_id, well_formed

MOST_BANDS = 100


@dataclass(frozen=True)
class SavedBand:
    id: str
    band: Band
    removals: int = 0


async def bands_of(hall: Hall, keeper: str) -> list[SavedBand]:
    """The last changed comes first."""

    def read(session: Session) -> list[SavedBand]:
        query = select(BandRow).where(BandRow.keeper == keeper).order_by(BandRow.changed_at.desc(), BandRow.id)
        return [_saved(row) for row in session.scalars(query)]

    return await hall.database.read(read) if keeper else []


async def find(hall: Hall, keeper: str, id: str) -> SavedBand:
    return await hall.database.read(lambda session: _saved(_row(session, keeper, id)))


async def add(hall: Hall, keeper: str, band: Band) -> SavedBand:
    def write(session: Session) -> SavedBand:
        if session.scalars(select(func.count()).where(BandRow.keeper == keeper)).one() >= MOST_BANDS:
            raise Conflict(_("You can keep at most {most} bands. Delete one first.", most=MOST_BANDS))
        session.add(row := BandRow(id=new_id(), keeper=keeper, data=to_json(band), removals=0, changed_at=now()))
        return _saved(row)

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
        return _saved(row)

    return await hall.database.write(write)


async def delete(hall: Hall, keeper: str, id: str) -> None:
    await hall.database.write(lambda session: session.delete(_row(session, keeper, id)))


def _row(session: Session, keeper: str, id: str) -> BandRow:
    row = session.get(BandRow, id) if well_formed(id) else None
    if row is None or row.keeper != keeper:
        raise NotFound(_("You have no such band."))
    return row


def _saved(row: BandRow) -> SavedBand:
    return SavedBand(row.id, from_json(row.data), row.removals)
