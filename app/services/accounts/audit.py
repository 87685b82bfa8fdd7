"""The audit log. A deed is kept as a message and its values, so that each admin reads it in their own language."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.db.models.members import AuditRow
from app.kernel import Phrase, Text, Words, adapter
from app.services.accounts.members import Member
from app.services.hall import Hall
from app.services.table import now
from app.services.tokens import new_id

FORMAT = 1
PAGE = 50


@dataclass(frozen=True, slots=True)
class Deed:
    done_at: datetime
    actor: str | None  # None for the host, or the command line
    words: Words


async def audit(hall: Hall, by: Member | None, deed: Text) -> None:
    """Say what was done, and leave out who did it: `_("A backup was downloaded.")`. It must hold no secret."""
    await hall.database.write(record, by, deed)


def record(session: Session, by: Member | None, deed: Text) -> None:
    """As `audit`, within the transaction that does the deed."""
    stored = {"format": FORMAT, "words": adapter(Phrase).dump_python(deed)}
    session.add(AuditRow(id=new_id(), done_at=now(), actor=by.name if by else None, deed=stored))


async def latest(hall: Hall, page: int = 0) -> tuple[list[Deed], bool]:
    """A page of deeds, the newest first, and whether there are older ones."""
    query = select(AuditRow).order_by(AuditRow.done_at.desc()).offset(min(page, 2**24) * PAGE).limit(PAGE + 1)
    rows = await hall.database.read(lambda session: session.scalars(query).all())
    return [
        Deed(row.done_at, row.actor, adapter(Phrase).validate_python(row.deed["words"])) for row in rows[:PAGE]
    ], len(rows) > PAGE
