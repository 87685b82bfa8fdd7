"""Where the server may send. Only an admin adds an endpoint, and its URL never leaves this package again."""

import asyncio
import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session

from app.db.models.notices import ContactRow, EndpointRow
from app.kernel import Words, _, ngettext
from app.services.accounts import audit
from app.services.accounts.members import Member
from app.services.errors import BadInput, Conflict, NotFound
from app.services.hall import Hall
from app.services.limits import checked_name
from app.services.notices import post
from app.services.notices.post import Letter, NotSent
from app.services.table import now
from app.services.tokens import new_id, well_formed

logger = logging.getLogger(__name__)

MOST_ENDPOINTS = 20
DELAYS = (1, 5, 15, 60, 240, 720, 1440)  # minutes
USUAL_DELAY = 15
SENT_AT_ONCE = 8

# Threads of their own, so that a dead endpoint holds up nothing else.
_senders = ThreadPoolExecutor(SENT_AT_ONCE, "notices")


@dataclass(frozen=True, slots=True)
class Endpoint:
    id: str
    label: str
    service: str
    mail: bool
    delay: int
    tried_at: datetime | None
    failing: bool
    members: int


async def every_endpoint(hall: Hall) -> list[Endpoint]:
    users = select(func.count()).where(ContactRow.endpoint == EndpointRow.id).scalar_subquery()
    query = select(EndpointRow, users).order_by(EndpointRow.label, EndpointRow.id)
    rows = await hall.database.read(lambda session: session.execute(query).all())
    return [Endpoint(e.id, e.label, e.service, e.mail, e.delay, e.tried_at, e.failing, count) for e, count in rows]


async def add(hall: Hall, by: Member, label: str, url: str, delay: int, site: str) -> str:
    """Its id. `site` is this server's address as the admin knows it."""
    label, url, delay = checked_name(label), url.strip(), checked_delay(delay)
    service = await asyncio.to_thread(post.service_at, url)
    row = EndpointRow(
        id=new_id(),
        label=label,
        url=url,
        service=service.name,
        mail=service.mail,
        site=site,
        delay=delay,
        failing=False,
    )

    def write(session: Session) -> None:
        if len(session.scalars(select(EndpointRow.id)).all()) >= MOST_ENDPOINTS:
            raise Conflict(_("A club can have at most {most} places to send to.", most=MOST_ENDPOINTS))
        session.add(row)
        audit.record(session, by, _("Turn notices can now be sent to “{label}”.", label=label))

    await hall.database.write(write)
    return row.id


async def change(hall: Hall, by: Member, endpoint_id: str, url: str, delay: int, site: str) -> None:
    """With no URL the old one stays. A new password so costs no member their choice."""
    url, delay = url.strip(), checked_delay(delay)
    service = await asyncio.to_thread(post.service_at, url) if url else None

    def write(session: Session) -> None:
        row = row_of(session, endpoint_id)
        if service and service.mail != row.mail:
            raise BadInput(_("Email cannot be swapped for a chat service, or the other way round. Add a new place."))
        if service:
            row.url, row.service, row.tried_at, row.failing = url, service.name, None, False
        row.delay, row.site = delay, site
        audit.record(session, by, _("The turn notices to “{label}” were set up anew.", label=row.label))

    await hall.database.write(write)


async def remove(hall: Hall, by: Member, endpoint_id: str) -> None:
    """The members who chose it get no more notices."""

    def write(session: Session) -> None:
        row = row_of(session, endpoint_id)
        session.delete(row)
        audit.record(session, by, _("Turn notices are no longer sent to “{label}”.", label=row.label))

    await hall.database.write(write)


async def warnings(hall: Hall) -> Sequence[Words]:
    failing = sum(endpoint.failing for endpoint in await every_endpoint(hall))
    words = ngettext(
        "Turn notices are failing to reach {n} place.", "Turn notices are failing to reach {n} places.", failing
    )
    return [words] if failing else []


async def deliver(hall: Hall, endpoint: EndpointRow, letter: Letter, to: str | None) -> NotSent | None:
    """Why it failed, if it did."""
    failure = None
    try:
        await asyncio.get_running_loop().run_in_executor(_senders, post.send, endpoint.url, letter, to)
    except NotSent as error:
        logger.warning("A notice did not reach endpoint %s (%s): %s.", endpoint.id, endpoint.service, error)
        failure = error
    return failure


def note_outcome(session: Session, endpoint: EndpointRow, failure: NotSent | None) -> None:
    noted = update(EndpointRow).where(EndpointRow.id == endpoint.id)
    session.execute(noted.values(tried_at=now(), failing=failure is not None))


def site_of(hall: Hall, endpoint: EndpointRow) -> str:
    return hall.settings.public_url or endpoint.site


def row_of(session: Session, endpoint_id: str) -> EndpointRow:
    row = session.get(EndpointRow, endpoint_id) if well_formed(endpoint_id) else None
    if row is None:
        raise NotFound(_("The club does not send notices there, or no longer does."))
    return row


def checked_delay(minutes: int) -> int:
    if minutes not in DELAYS:
        raise BadInput(_("Choose one of the delays on offer."))
    return minutes
