"""A member's side of turn notices: choosing them, trying them, and holding them back by being at the table."""

import re
from dataclasses import dataclass

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from app.db import notices
from app.db.models import TableRow
from app.db.models.notices import ContactRow, NoticeRow
from app.kernel import _
from app.services.access import Access
from app.services.accounts.members import Member
from app.services.club.waiting import tables_awaiting
from app.services.errors import BadInput, Conflict
from app.services.hall import Hall
from app.services.limits import Pace
from app.services.notices import endpoints
from app.services.notices.wording import Say, trial_notice
from app.services.storage.outbox import members_playing
from app.services.table import now

LONGEST_EMAIL = 254
# One plain address. A comma, a line break or an angle bracket could name another, and "%" or "!" a route to it.
EMAIL = re.compile(r"[\w+'-]+(\.[\w+'-]+)*@([a-z0-9]+(-+[a-z0-9]+)*\.)+[a-z][a-z0-9-]+", re.ASCII | re.IGNORECASE)

_trials = Pace(10, 600, _("That is too many tests. Try again in ten minutes."))


@dataclass(frozen=True, slots=True)
class Contact:
    endpoint: str
    email: str | None = None
    delay: int | None = None  # minutes; with none, the admin's


async def contact_of(hall: Hall, member: Member) -> Contact | None:
    row = await hall.database.read(lambda session: session.get(ContactRow, member.id))
    return Contact(row.endpoint, row.email, row.delay) if row else None


async def choose(hall: Hall, member: Member, contact: Contact, language: str) -> None:
    """Tables that already wait for the member count from now, but for those that have had their notice."""
    delay = None if contact.delay is None else endpoints.checked_delay(contact.delay)

    def write(session: Session) -> None:
        endpoint = endpoints.row_of(session, contact.endpoint)
        email = checked_email(contact.email or "") if endpoint.mail else None
        waiting = tables_awaiting(session, member.id)
        # A move at one of these, on another node, must not slip between the reading and the writing.
        session.execute(select(TableRow.id).where(TableRow.id.in_(waiting)).order_by(TableRow.id).with_for_update())
        own = NoticeRow.keeper == member.id
        outdated = own & NoticeRow.due_at.is_not(None) if session.get(ContactRow, member.id) else own
        session.execute(delete(NoticeRow).where(outdated))
        session.merge(ContactRow(keeper=member.id, endpoint=endpoint.id, email=email, delay=delay, language=language))
        session.flush()
        sent = set(session.scalars(select(NoticeRow.table_id).where(own)))
        for table_id in tables_awaiting(session, member.id):
            if table_id in waiting and table_id not in sent:
                notices.begin_waits(session, table_id, [member.id], now())

    await hall.database.write(write)


async def turn_off(hall: Hall, member: Member) -> None:
    def write(session: Session) -> None:
        session.execute(delete(ContactRow).where(ContactRow.keeper == member.id))
        session.execute(delete(NoticeRow).where(NoticeRow.keeper == member.id))

    await hall.database.write(write)


async def try_out(hall: Hall, member: Member, contact: Contact, say: Say, language: str) -> None:
    """Send a test at once, or say why it failed."""
    endpoint = await hall.database.read(endpoints.row_of, contact.endpoint)
    to = checked_email(contact.email or "") if endpoint.mail else None
    _trials.spend(member.id)
    letter = trial_notice(say, language, member.name, f"{endpoints.site_of(hall, endpoint)}/club")
    failure = await endpoints.deliver(hall, endpoint, letter, to)
    if member.is_admin or failure is None:  # a member's mistyped address is no fault of the endpoint's
        await hall.database.write(endpoints.note_outcome, endpoint, failure)
    if failure and failure.status:
        raise Conflict(_("“{label}” refused the test, with status {code}.", label=endpoint.label, code=failure.status))
    if failure:
        raise Conflict(_("“{label}” could not be reached, or refused the test.", label=endpoint.label))


async def looking(hall: Hall, access: Access) -> None:
    """Whoever holds these links has the table before their eyes."""
    table = await hall.table(access.table_id)
    members = members_playing(table.seats, access.plays(table))
    if not members:
        return
    if await hall.database.read(notices.any_unsent, table.id, members):
        await hall.database.write(notices.hold_back, table.id, members, now())


def checked_email(typed: str) -> str:
    address = typed.strip()
    if len(address) > LONGEST_EMAIL or not EMAIL.fullmatch(address):
        raise BadInput(_("Enter one email address, such as name@example.org."))
    return address
