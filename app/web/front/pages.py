"""What the routes of these pages share."""

from typing import Annotated, Any

from fastapi import Depends, Form, Request, Response

from app.kernel import AnyDefinition, Refusal
from app.services import Access, Table
from app.services.limits import LONGEST_NAME
from app.services.tokens import CODE_LENGTH
from app.web.access import TheHall, access_of
from app.web.addresses import local, redirect
from app.web.front.memory import remembered_name
from app.web.link_cookies import recall_links
from app.web.refusals import headers_of, status_of
from app.web.rendering import page


async def _game(hall: TheHall, game_id: str) -> AnyDefinition:
    return hall.game(game_id)


async def _table(hall: TheHall, table_id: str) -> Table:
    return await hall.table(table_id)


async def _access(request: Request, hall: TheHall, table_id: str) -> Access:
    await recall_links(request, await hall.table(table_id))
    return access_of(request, table_id)


TheGame = Annotated[AnyDefinition, Depends(_game)]
TheTable = Annotated[Table, Depends(_table)]
TheAccess = Annotated[Access, Depends(_access)]
TextField = Annotated[str, Form()]
NumberField = Annotated[int, Form()]


def show(request: Request, template: str, refusal: Refusal | None = None, /, **context: Any) -> Response:
    """A page under the site's header. After a refusal it says why. An add-on's template starts with a slash.

    For htmx the status is then still 200, since these pages drop the plain text that other failures send.
    """
    if "game" in context:
        context["game_id"] = context["game"].id
    response = page(
        request,
        template[1:] if template.startswith("/") else f"front/{template}",
        status_code=status_of(refusal) if refusal and not from_htmx(request) else 200,
        problem=refusal.words if refusal else None,
        visitor_name=remembered_name(request),
        longest_name=LONGEST_NAME,
        code_length=CODE_LENGTH,
        **context,
    )
    response.headers.update(headers_of(refusal))
    return response


def from_htmx(request: Request) -> bool:
    return "hx-request" in request.headers


def go_to(request: Request, path: str) -> Response:
    """Take the whole window to another page, even when htmx asked for only a part of this one."""
    if from_htmx(request):
        return Response(headers={"HX-Redirect": local(request, path)})
    return redirect(request, path)
