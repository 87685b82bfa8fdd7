"""Passwords: kept as argon2 hashes, and tried only so often."""

import asyncio
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from math import ceil

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError
from sqlalchemy import ColumnElement, delete, select
from sqlalchemy.orm import Session

from app.db.models.members import AttemptRow, MemberRow
from app.kernel import _, ngettext
from app.services.accounts.members import name_key
from app.services.accounts.sessions import digest
from app.services.errors import BadInput, TooMany
from app.services.hall import Hall
from app.services.table import now
from app.services.tokens import new_token

SHORTEST_PASSWORD = 8
LONGEST_PASSWORD = 200

# Only wrong tries count, so a whole club can sign in from one address, and one member's slips lock out nobody else.
WINDOW = timedelta(minutes=15)
MOST_FOR_A_NAME_FROM_AN_ADDRESS = 10
MOST_FOR_A_NAME = 50
MOST_FROM_AN_ADDRESS = 200

hasher = PasswordHasher()
_threads = ThreadPoolExecutor(2, "argon2")  # each hash takes 64 MB


async def hashed(password: str) -> str:
    """For a new password, which must be long enough."""
    if len(password) < SHORTEST_PASSWORD:
        raise BadInput(_("A password needs at least {least} characters.", least=SHORTEST_PASSWORD))
    if len(password) > LONGEST_PASSWORD:
        raise BadInput(_("A password can have at most {most} characters.", most=LONGEST_PASSWORD))
    return await asyncio.get_running_loop().run_in_executor(_threads, hasher.hash, _as_bytes(password))


async def owner(hall: Hall, name: str, password: str, address: str) -> MemberRow | None:
    """The member whose name and password these are. Or TooMany, before any hashing."""
    key = name_key(name)
    row = await hall.database.write(_begin_attempt, key, address)
    stored = row.password_hash if row else None
    if not await asyncio.get_running_loop().run_in_executor(_threads, _matches, stored, _as_bytes(password)):
        return None
    await hall.database.write(forgive, key, address)
    return row


def forgive(session: Session, key: str, address: str | None = None) -> None:
    """Forget the wrong tries at a name, from one address or from all."""
    tries = delete(AttemptRow).where(AttemptRow.name_key == digest(key))
    session.execute(tries if address is None else tries.where(AttemptRow.address == address))


def _begin_attempt(session: Session, key: str, address: str) -> MemberRow | None:
    """A try counts as wrong until it proves right, so that many at once cannot slip past a limit."""
    session.execute(delete(AttemptRow).where(AttemptRow.made_at < now() - WINDOW))
    tried = digest(key)  # people do type their password into the name's field
    for_name, from_address = AttemptRow.name_key == tried, AttemptRow.address == address
    _require_under(session, MOST_FOR_A_NAME_FROM_AN_ADDRESS, for_name & from_address)
    _require_under(session, MOST_FOR_A_NAME, for_name)
    _require_under(session, MOST_FROM_AN_ADDRESS, from_address)
    session.add(AttemptRow(id=new_token(), name_key=tried, address=address, made_at=now()))
    return session.scalar(select(MemberRow).where(MemberRow.name_key == key))


def _require_under(session: Session, most: int, counted: ColumnElement[bool]) -> None:
    newest_first = select(AttemptRow.made_at).where(counted).order_by(AttemptRow.made_at.desc())
    if last_to_count := session.scalar(newest_first.offset(most - 1).limit(1)):
        wait = last_to_count + WINDOW - now()
        raise TooMany(
            ngettext(
                "There have been too many wrong passwords. Try again in {n} minute, or ask an admin for a reset link.",
                "There have been too many wrong passwords. Try again in {n} minutes, or ask an admin for a reset link.",
                max(1, ceil(wait / timedelta(minutes=1))),
            ),
            retry_after=wait.total_seconds(),
        )


def _as_bytes(password: str) -> bytes:
    """Keyboards differ in how they spell a letter with an accent."""
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


def _matches(stored: str | None, password: bytes) -> bool:
    if stored is None:
        hasher.hash(password)  # so that an unknown name is refused no sooner than a known one
        return False
    try:
        return hasher.verify(stored, password)
    except (VerificationError, InvalidHashError):
        return False
