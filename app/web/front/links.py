"""Links to hand to other people and other devices."""

from dataclasses import dataclass
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from fastapi import Request
from fastapi.requests import HTTPConnection
from markupsafe import Markup

from app.services import Table
from app.web.addresses import absolute, hall_of, link_path
from app.web.clients import is_this_computer

QUIET_ZONE = 3  # modules of blank margin, which a scanner needs against a dark page


@dataclass(frozen=True)
class Link:
    address: str

    @property
    def qr_code(self) -> Markup:
        """Drawn inline, so that a private link is never part of an image's address."""
        return _qr_code(self.address)

    @property
    def local_only(self) -> bool:
        """Whether it would lead any other device back to itself."""
        host = urlsplit(self.address).hostname or ""
        try:
            return ip_address(host).is_loopback or ip_address(host).is_unspecified
        except ValueError:
            return host == "localhost"


def link_to(connection: HTTPConnection, path: str) -> Link:
    """A host who browses at 127.0.0.1 hands out the address that their network knows, if the server listens there."""
    link = Link(absolute(connection, path))
    if link.local_only and is_this_computer(connection) and not hall_of(connection).settings.public_url:
        return next((Link(url + path) for url in connection.app.state.network_urls()), link)
    return link


def invitation(connection: HTTPConnection, table: Table) -> Link:
    return link_to(connection, f"/join/{table.code}")


def private_link(request: Request, table: Table, role: str) -> Link:
    return link_to(request, link_path(table.links[role]))


@lru_cache(maxsize=256)
def _qr_code(address: str) -> Markup:
    code = segno.make_qr(address, error="m")
    return Markup(code.svg_inline(border=QUIET_ZONE, dark="#14171c", light="#fff", omitsize=True))
