"""Each keeper's saved maps."""

from dataclasses import dataclass

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.addons.afterglow.maps.models import MapRow
from app.addons.afterglow.maps.plan import FORMAT, Plan
from app.kernel import _
from app.services import BadInput, Conflict, Hall, NotFound, TooLarge, pictures
from app.services.pictures import Picture, forgetting
from app.services.table import now
from app.services.tokens import new_id, well_formed

MOST_MAPS = 100


@dataclass(frozen=True)
class SavedMap:
    id: str
    plan: Plan
    revision: int


async def maps_of(hall: Hall, keeper: str) -> list[SavedMap]:
    """The last changed comes first."""
    query = select(MapRow).where(MapRow.keeper == keeper).order_by(MapRow.changed_at.desc(), MapRow.id)
    return await hall.database.read(lambda session: [_saved(row) for row in session.scalars(query)])


async def names_of(hall: Hall, keeper: str) -> dict[str, str]:
    """By id, in the same order."""
    query = select(MapRow.id, MapRow.name).where(MapRow.keeper == keeper).order_by(MapRow.changed_at.desc(), MapRow.id)
    return await hall.database.read(lambda session: {row.id: row.name for row in session.execute(query)})


async def find(hall: Hall, keeper: str, id: str) -> SavedMap:
    return await hall.database.read(lambda session: _saved(_row(session, keeper, id)))


async def add(hall: Hall, keeper: str, plan: Plan, picture: Picture | None = None) -> SavedMap:
    """A new picture is stored with its map, or not at all."""
    await _check(hall, plan, has_picture=picture is not None)

    def write(session: Session) -> SavedMap:
        if session.scalars(select(func.count()).where(MapRow.keeper == keeper)).one() >= MOST_MAPS:
            raise TooLarge(_("You can keep at most {most} maps. Delete one first.", most=MOST_MAPS))
        pictures.store(session, [picture] if picture else [])
        session.add(row := MapRow(id=new_id(), keeper=keeper, revision=0))
        return _revised(session, row, plan)

    return await hall.database.write(write)


async def save(hall: Hall, keeper: str, id: str, plan: Plan, revision: int) -> SavedMap:
    """`revision` is the one that the editor started from. Saving the same twice is no conflict."""
    await _check(hall, plan)

    def write(session: Session) -> SavedMap:
        row = _row(session, keeper, id, lock=True)
        if row.plan == plan.to_json():
            return SavedMap(id, plan, row.revision)
        if row.revision != revision:
            raise Conflict(_("This map has been changed in another window since you opened it."))
        return _revised(session, row, plan)

    return await hall.database.write(write)


async def delete(hall: Hall, keeper: str, id: str) -> None:
    """Tables that are fought on it keep their own copy. Its picture goes too, unless something else shows it."""

    def write(session: Session) -> None:
        row = _row(session, keeper, id)
        others = session.scalars(select(MapRow.plan).where(MapRow.keeper == keeper, MapRow.id != id)).all()
        picture = row.plan.get("picture")
        session.delete(row)
        if picture and all(plan.get("picture") != picture for plan in others):
            forgetting.release(session, keeper, picture)

    await hall.database.write(write)


async def _check(hall: Hall, plan: Plan, has_picture: bool = False) -> None:
    if not plan.name:
        raise BadInput(_("Give the map a name."))
    if plan.picture and not has_picture and not await pictures.exists(hall, plan.picture):
        raise BadInput(_("This server does not have the map’s picture. Upload it again, or remove it."))


def _revised(session: Session, row: MapRow, plan: Plan) -> SavedMap:
    row.name, row.format, row.plan, row.changed_at = plan.name, FORMAT, plan.to_json(), now()
    row.revision += 1
    pictures.claim(session, row.keeper, [plan.picture] if plan.picture else [])
    return SavedMap(row.id, plan, row.revision)


def _row(session: Session, keeper: str, id: str, lock: bool = False) -> MapRow:
    row = session.get(MapRow, id, with_for_update=lock or None) if well_formed(id) else None
    if row is None or row.keeper != keeper:
        raise NotFound(_("You have no such map."))
    return row


def _saved(row: MapRow) -> SavedMap:
    return SavedMap(row.id, Plan.model_validate(row.plan), row.revision)
