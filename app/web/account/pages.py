"""What the routes of these pages share."""

from typing import Any

from fastapi import Request, Response

from app.kernel import Refusal
from app.services.accounts.passwords import LONGEST_PASSWORD, SHORTEST_PASSWORD
from app.services.limits import LONGEST_NAME
from app.web.refusals import headers_of, status_of
from app.web.rendering import page


def show(request: Request, template: str, refusal: Refusal | None = None, /, **context: Any) -> Response:
    response = page(
        request,
        f"account/{template}",
        status_code=status_of(refusal) if refusal else 200,
        problem=refusal.words if refusal else None,
        longest_name=LONGEST_NAME,
        password_length=(SHORTEST_PASSWORD, LONGEST_PASSWORD),
        **context,
    )
    response.headers.update(headers_of(refusal))
    return response
