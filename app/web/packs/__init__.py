"""The pages for content packs: one's own, a preview of any, and their choice in the lobby."""

from fastapi import APIRouter

from app.web.packs import lobby, preview, shelf

router = APIRouter()
for _pages in (shelf, preview, lobby):
    router.include_router(_pages.router)
