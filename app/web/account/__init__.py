"""A member's way in, and their own account. On an open server these pages are not found."""

from fastapi import APIRouter

from app.web.account import entrance, own

router = APIRouter()
for _pages in (entrance, own):
    router.include_router(_pages.router)

__all__ = ["router"]
