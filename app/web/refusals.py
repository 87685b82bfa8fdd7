"""What a refusal is in HTTP."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any

from app.kernel import BadSetup, IllegalAnswer, Refusal, StalePrompt, UnreadableSave, Words, _
from app.kernel.errors import BadCorrection, CannotUndo
from app.services import BadInput, Conflict, NotAllowed, NotFound, RuleFailed, TooLarge, TooMany, UnknownToken

STATUSES: dict[type[Refusal], int] = {
    UnknownToken: 401,
    NotAllowed: 403,
    NotFound: 404,
    StalePrompt: 409,
    CannotUndo: 409,
    Conflict: 409,
    TooLarge: 413,
    IllegalAnswer: 422,
    BadCorrection: 422,
    BadSetup: 422,
    BadInput: 422,
    TooMany: 429,
    RuleFailed: 500,
    UnreadableSave: 500,
}


def status_of(refusal: Refusal) -> int:
    return next((status for kind, status in STATUSES.items() if isinstance(refusal, kind)), 400)


def headers_of(refusal: Refusal | None) -> dict[str, str]:
    return {"Retry-After": str(ceil(refusal.retry_after))} if isinstance(refusal, TooMany) else {}


def malformed(errors: Sequence[Mapping[str, Any]]) -> Words:
    """Pydantic's findings, without the input that it would quote."""
    causes = (f"{'.'.join(map(str, error['loc'])) or 'body'}: {error['msg']}" for error in errors)
    return _("The request is malformed. {causes}.", causes="; ".join(causes))
