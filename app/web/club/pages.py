"""What the club's pages share."""

from typing import Annotated, Any

from fastapi import Depends, Query, Request, Response

from app.kernel import Refusal, Words
from app.services.club.ladders import ladder_games
from app.services.club.paging import Span
from app.web.addresses import hall_of
from app.web.refusals import status_of
from app.web.rendering import language_for, page, renderer


async def _span(page: Annotated[int, Query(ge=1)] = 1) -> Span:
    return Span(page)


TheSpan = Annotated[Span, Depends(_span)]


def show(request: Request, template: str, refusal: Refusal | None = None, /, **context: Any) -> Response:
    hall = hall_of(request)
    return page(
        request,
        f"club/{template}",
        status_code=status_of(refusal) if refusal else 200,
        problem=refusal.words if refusal else None,
        games=hall.games.values(),
        ladder_games=ladder_games(hall),
        **context,
    )


def say_in(language: str, words: Words) -> str:
    """For a notice, whose reader is not the one asking."""
    return renderer(language_for(language)).plain.say(words)
