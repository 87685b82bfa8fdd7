"""Where things are. A path here leaves out the root path; `local` and `absolute` add it."""

from fastapi.requests import HTTPConnection
from fastapi.responses import RedirectResponse

from app.services import Hall


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


def link_path(token: str) -> str:
    return f"/k/{token}"


def host_link_path(key: str) -> str:
    return f"/k/host/{key}"


def club_link_path(token: str) -> str:
    return f"/k/club/{token}"


def table_path(table_id: str, role: str) -> str:
    return f"/t/{table_id}/{role}"


def local(connection: HTTPConnection, path: str) -> str:
    return hall_of(connection).settings.root_path + path


def absolute(connection: HTTPConnection, path: str) -> str:
    """An address to hand to someone else: under the public URL if there is one, else as this browser reached us."""
    scheme = "https" if is_secure(connection) else "http"
    return (hall_of(connection).settings.public_url or f"{scheme}://{host_used(connection)}") + path


def host_used(connection: HTTPConnection) -> str:
    return _forwarded(connection, "host") or connection.url.netloc


def is_secure(connection: HTTPConnection) -> bool:
    if (_forwarded(connection, "proto") or connection.url.scheme) in ("https", "wss"):
        return True
    return f"{hall_of(connection).settings.public_url}/".startswith(f"https://{host_used(connection)}/")


def redirect(connection: HTTPConnection, path: str) -> RedirectResponse:
    return RedirectResponse(local(connection, path), 303, headers={"Cache-Control": "no-store"})


def _forwarded(connection: HTTPConnection, name: str) -> str:
    """What a tunnel or proxy says the browser asked for. Whoever forges it misleads only themselves."""
    return connection.headers.get(f"x-forwarded-{name}", "").partition(",")[0].strip()
