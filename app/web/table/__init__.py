"""The page that every game is played on. docs/table-templates.md says how a game fills it."""

from fastapi import APIRouter

from app.web.table import acts, consents, live, pages, presence, records, refereeing

router = APIRouter()
for routes in (
    pages.router,
    live.router,
    acts.router,
    refereeing.router,
    consents.router,
    records.router,
    presence.router,
):
    router.include_router(routes)

__all__ = ["router"]
