"""The OpenAPI description as a page. The server draws it, so it needs no script and no network."""

from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from markupsafe import Markup, escape

from app.web.addresses import absolute
from app.web.permissions import PUBLIC
from app.web.rendering import page

router = APIRouter(include_in_schema=False, dependencies=[PUBLIC])


@router.get("/docs")
async def show_docs(request: Request) -> Response:
    return page(
        request, "api.html", spec=request.app.openapi(), site=absolute(request, ""), type_of=type_of, prose=prose
    )


def type_of(schema: Mapping[str, Any]) -> Markup:
    """A JSON Schema in a few characters, linked to the shapes that it names."""
    if "$ref" in schema:
        return Markup('<a href="#{0}">{0}</a>').format(schema["$ref"].rpartition("/")[2])
    if "anyOf" in schema:
        return Markup(" | ").join(map(type_of, schema["anyOf"]))
    if "enum" in schema:
        return Markup(" | ").join(f'"{value}"' for value in schema["enum"])
    if "items" in schema:
        return Markup("[{}]").format(type_of(schema["items"]))
    return escape(schema.get("type", "any"))


def prose(description: str) -> Markup:
    """Descriptions use no Markdown but `code`."""
    pieces = enumerate(description.split("`"))
    return Markup().join(Markup("<code>{}</code>").format(piece) if index % 2 else piece for index, piece in pieces)


@router.api_route("/openapi.json", methods=["GET", "HEAD"])
async def description(request: Request) -> Response:
    root = request.scope["root_path"]
    return JSONResponse(request.app.openapi() | ({"servers": [{"url": root}]} if root else {}))
