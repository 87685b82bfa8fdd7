"""The club's pages, under /club. They are for its members, and an open server has none."""

from fastapi import APIRouter

from app.web.club import notices, overview, plans, results
from app.web.permissions import MEMBER

router = APIRouter(prefix="/club", dependencies=[MEMBER])
router.get("")(overview.overview)
for _pages in (overview, plans, results, notices):
    router.include_router(_pages.router)

__all__ = ["router"]
