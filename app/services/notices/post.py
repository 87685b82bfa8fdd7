"""Apprise, kept from logging a secret. Everything here blocks, so call it in a thread.

Apprise is imported on first use, since most servers never send a notice and it is slow to load.
"""

import logging
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from app.kernel import _
from app.services.errors import BadInput

if TYPE_CHECKING:
    from apprise import NotifyBase

LONGEST_URL = 2000
SECONDS_TO_SEND = 40
HTTP_STATUS = re.compile(r"error=(\d{3})\b")

# Their messages quote addresses and replies, and a webhook's address is its password.
for _library in ("apprise", "urllib3", "requests_oauthlib", "oauthlib"):
    logging.getLogger(_library).propagate = False
    logging.getLogger(_library).addHandler(logging.NullHandler())


@dataclass(frozen=True, slots=True)
class Letter:
    title: str
    body: str


@dataclass(frozen=True, slots=True)
class Service:
    name: str
    mail: bool  # each member gives an address; any other service is a channel that they share


class NotSent(Exception):
    """It holds the HTTP status of a refusal, if there was one, and nothing else of the reply."""

    def __init__(self, status: int | None = None) -> None:
        super().__init__(f"HTTP {status}" if status else "unreachable, or refused")
        self.status = status


def service_at(url: str) -> Service:
    """What an Apprise URL leads to, or BadInput. It sends nothing."""
    from apprise.plugins.email import NotifyEmail

    if len(url) > LONGEST_URL:
        raise BadInput(_("An address can have at most {most} characters.", most=LONGEST_URL))
    plugin = _plugin(url) if url.isprintable() else None
    if plugin is None:
        raise BadInput(_("Apprise cannot read that address. Compare it with the examples."))
    return Service(str(plugin.service_name), isinstance(plugin, NotifyEmail))


def send(url: str, letter: Letter, to: str | None = None) -> None:
    """Mail goes to `to` alone, whomever the URL names."""
    from apprise import Apprise, NotifyFormat
    from apprise.plugins.email import NotifyEmail

    plugin = _plugin(url)
    if plugin is None:
        raise NotSent
    if isinstance(plugin, NotifyEmail):
        plugin.targets, plugin.cc, plugin.bcc = [(False, to)], set(), set()
    with Apprise(plugin).notify(
        letter.body, letter.title, body_format=NotifyFormat.TEXT, timeout=SECONDS_TO_SEND
    ) as result:
        if not result:
            refusal = HTTP_STATUS.search(" ".join(entry.message for entry in result.logs()))
            raise NotSent(int(refusal[1]) if refusal else None)


def _plugin(url: str) -> "NotifyBase | None":
    from apprise import Apprise, AppriseAsset

    # A redirect would send to somewhere that the admin did not choose.
    asset = AppriseAsset(
        app_id="Doomtrack", app_desc="Doomtrack", app_url="", image_url_mask="", image_url_logo="", http_redirects=False
    )
    try:
        return Apprise.instantiate(url, asset=asset)
    except Exception:  # each service has a parser of its own, and its error might quote the URL
        return None
