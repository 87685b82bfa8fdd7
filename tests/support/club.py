"""A club for tests: `open_site(tmp_path, club=True)`, then `ana = signed_in(site, "Ana", "admin")`."""

import re

from app.db.models.members import MemberRow
from app.services.accounts import sessions
from app.services.accounts.members import Member, everyone, name_key
from app.services.table import now
from app.services.tokens import new_id
from app.web.identity import SESSION_COOKIE

PASSWORD = "four unrelated words"


async def enrol(hall, name, role="member", email=None):
    """A member and their session's secret. They have no password, which spares the test its hashing."""

    def write(session):
        row = MemberRow(
            id=new_id(), name=name, name_key=name_key(name), role=role, email=email, password_hash="", joined_at=now()
        )
        session.add(row)
        session.flush()
        return Member.of(row), sessions.start(session, row.id)

    return await hall.database.write(write)


def signed_in(site, name, role="member", email=None):
    """A new member's browser. Its `member` says who they are."""
    return _browser_of(site, *site.call(enrol, name, role, email))


def another_device(browser):
    async def start(hall):
        return await hall.database.write(sessions.start, browser.member.id)

    return _browser_of(browser, browser.member, browser.call(start))


def _browser_of(site, member, secret):
    browser = site.another_browser()
    browser.member = member
    host = site.base_url.host
    browser.cookies.set(SESSION_COOKIE, secret, domain=host if "." in host else f"{host}.local")
    return browser


def invitation(admin, **fields):
    """The newest invitation's link."""
    return re.search(r'value="([^"]+/k/club/[^"]+)"', admin.post("/admin/invitations", data=fields).text)[1]


def accept(browser, link, name="", password=PASSWORD, **fields):
    token = re.search(r'name="token" value="([^"]+)"', browser.get(link).text)[1]
    return browser.post("/welcome", data={"token": token, "name": name, "password": password, **fields})


def joined(admin, name, browser=None, **fields):
    """As `signed_in`, but by an invitation, so they have PASSWORD."""
    browser = browser or admin.another_browser()
    accept(browser, invitation(admin), name, **fields).raise_for_status()
    (browser.member,) = [member for member in admin.call(everyone) if member.name == name]
    return browser
