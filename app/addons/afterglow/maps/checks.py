"""How `doomtrack check` opens a saved map."""

from sqlalchemy.orm import Session

from app.addons.afterglow.maps.models import MapRow
from app.addons.afterglow.maps.plan import Plan
from app.db import pictures
from app.services.backups.stored import Stored, Unsound


def _check(session: Session, id: str) -> None:
    plan = Plan.model_validate(session.get_one(MapRow, id).plan)
    if plan.picture and not pictures.has(session, plan.picture):
        raise Unsound("Its picture is missing.")


STORED = Stored("map", MapRow.id, _check)
