"""The pages that get people to a table: home, new table, door, lobby, links, the host's list and the rule books."""

from fastapi import APIRouter

from app.web.front import door, home, imports, language, lobby, new_table, rules, share, table_lists
from app.web.front.error_pages import error_page

__all__ = ["error_page", "router"]

router = APIRouter()
for _pages in (home, table_lists, new_table, imports, door, lobby, share, rules, language):
    router.include_router(_pages.router)
