"""A game's past, as the viewer's own seat saw it: the replay, and what was missed while they were away."""

from fastapi import APIRouter

from app.web.replay import away, pages

router = APIRouter()
for routes in (pages.router, away.router):
    router.include_router(routes)

__all__ = ["router"]
