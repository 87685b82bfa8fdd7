"""Who is asking. Behind a trusted proxy, uvicorn has already put the address that the proxy saw in `client`."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

from fastapi.requests import HTTPConnection

LOOPBACK = (ip_network("127.0.0.0/8"), ip_network("::1"))
PROXY_HEADERS = ("x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip", "forwarded")


def trusted_networks(proxies: Iterable[IPv4Network | IPv6Network]) -> list[str]:
    """Whose X-Forwarded-For is believed. A server on `::` sees an IPv4 peer as `::ffff:a.b.c.d`."""
    networks = [*LOOPBACK, *proxies]
    mapped = [f"::ffff:{each.network_address}/{96 + each.prefixlen}" for each in networks if each.version == 4]
    return [*map(str, networks), *mapped]


def client_of(connection: HTTPConnection) -> str:
    """What limits count by: an IPv4 address, or an IPv6 /64, since one home can use every address in that."""
    address = _address(connection)
    if isinstance(address, IPv6Address) and not address.is_loopback:
        return str(ip_network((address.packed, 64), strict=False))
    return str(address or "unknown")


def is_this_computer(connection: HTTPConnection) -> bool:
    """A program on the server's own machine, and not a proxy there that speaks for someone else."""
    address = _address(connection)
    return bool(address and address.is_loopback) and not any(name in connection.headers for name in PROXY_HEADERS)


def _address(connection: HTTPConnection) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(connection.client.host if connection.client else "")
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
