"""The socket that the server listens on, and the addresses that lead to it."""

import errno
import os
import socket
import sys
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, ip_address

import ifaddr

from app.cli.failure import Failure

# Containers and virtual machines make networks that no friend is on.
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxc", "lxd", "podman", "hyper-v")
MOST_OPEN_FILES = 65_536


def listen(host: str, port: int) -> socket.socket:
    """Opened before anything else starts, so that a port in use gets one line and nothing more."""
    ipv6 = ":" in host
    try:
        family = socket.AF_INET6 if ipv6 else socket.AF_INET
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, TypeError, ValueError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise Failure(f"Port {port} is already in use. Stop what uses it, or pick another with --port.") from error
        cause = os.strerror(number) if number > 0 else "No such address"
        raise Failure(f"Cannot listen on {host}, port {port}: {cause}.") from error
    # Connections inherit this. Without it, a small response can wait 40 ms to be sent.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def allow_many_connections() -> None:
    """Each open page holds one, and a process usually starts with room for 1,024 files, or 256 on macOS."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_OPEN_FILES if most == resource.RLIM_INFINITY else min(most, MOST_OPEN_FILES)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


def own_url(listener: socket.socket) -> str:
    """The address to open on this machine."""
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_unspecified:
        host = "127.0.0.1"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_urls(listener: socket.socket) -> list[str]:
    """The addresses for others to open, of a server that listens on every interface. They change as a laptop moves."""
    host, port = listener.getsockname()[:2]
    addresses = network_addresses(ifaddr.get_adapters()) if ip_address(host).is_unspecified else []
    return [f"http://{address}:{port}" for address in addresses]


def network_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[IPv4Address]:
    """Where others may reach this machine, a home network's usual range first."""
    addresses = [
        IPv4Address(ip.ip)
        for adapter in adapters
        if not adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS)
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    reachable = [address for address in addresses if not (address.is_loopback or address.is_link_local)]
    return sorted(reachable, key=lambda address: not str(address).startswith("192.168."))
