"""How `doomtrack check` opens a saved band."""

from sqlalchemy.orm import Session

from app.addons.afterglow.bands.legality import breaches
from app.addons.afterglow.bands.models import BandRow
from app.addons.afterglow.bands.shelf import saved_in
from app.services.backups.stored import Stored


def _check(session: Session, id: str) -> None:
    saved = saved_in(session, session.get_one(BandRow, id))
    breaches(saved.content, saved.band)  # it may have some, but its page must be able to list them


STORED = Stored("band", BandRow.id, _check)
