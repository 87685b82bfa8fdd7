"""How large a request's body may be. A route that takes a file says so with `@takes_upload`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

from fastapi import FastAPI
from fastapi.requests import HTTPConnection
from fastapi.routing import RouteContext, iter_route_contexts
from starlette.routing import Match

from app.kernel import Words, _
from app.services.table_file.format import LARGEST_FILE

Endpoint = TypeVar("Endpoint", bound=Callable[..., Any])

LARGEST_BODY = 64 * 1024


@dataclass(frozen=True)
class BodyLimit:
    size: int
    refusal: Words


USUAL = BodyLimit(LARGEST_BODY, _("A request can have at most {size} kB.", size=LARGEST_BODY // 1024))

_stated: dict[object, BodyLimit] = {}


def takes_upload(size: int, refusal: Words) -> Callable[[Endpoint], Endpoint]:
    """Lets a route take a file of `size` bytes, and a form around it. A larger request gets a 413 with these words.

    The form's allowance lets through a file that is slightly too large, so the route's service checks the exact size.
    """

    def state(endpoint: Endpoint) -> Endpoint:
        _stated[endpoint] = BodyLimit(size + LARGEST_BODY, refusal)
        return endpoint

    return state


takes_table_file = takes_upload(
    LARGEST_FILE, _("A table's file can have at most {size} MB.", size=LARGEST_FILE // 2**20)
)


def body_limit(connection: HTTPConnection) -> BodyLimit:
    for route in _upload_routes(connection.app):
        if route.matches(connection.scope)[0] is Match.FULL:
            return _stated[route.endpoint]
    return USUAL


@lru_cache(maxsize=1)
def _upload_routes(app: FastAPI) -> list[RouteContext]:
    return [route for route in iter_route_contexts(app.routes) if route.endpoint in _stated]
