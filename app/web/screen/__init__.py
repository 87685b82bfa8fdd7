"""The shared screen: the pages that a TV shows, and those from which the people in the room run it."""

from fastapi import APIRouter

from app.web.screen import pages, remote

router = APIRouter()
for routes in (pages.router, remote.router):
    router.include_router(routes)

__all__ = ["router"]
