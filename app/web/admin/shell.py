"""What the admin page's sections share: their tabs, and the warnings above them."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import Any

from fastapi import Request, Response

from app.kernel import Refusal, Words
from app.services import Hall
from app.web.addresses import hall_of
from app.web.admin import sections
from app.web.refusals import status_of
from app.web.rendering import page


@dataclass(frozen=True)
class Section:
    path: str  # under /admin
    title: Words
    icon: str
    order: int
    club_only: bool = False  # hides the tab from an open server's host. Its routes then state MEMBER too
    warnings: Callable[[Hall], Awaitable[Sequence[Words]]] | None = None  # shown above every section

    @property
    def address(self) -> str:
        return f"/admin{self.path}"


def section_modules() -> list[ModuleType]:
    return [import_module(f"{sections.__name__}.{module.name}") for module in iter_modules(sections.__path__)]


def sections_for(request: Request) -> list[Section]:
    found: list[Section] = sorted((module.SECTION for module in section_modules()), key=lambda section: section.order)
    return [section for section in found if hall_of(request).settings.club or not section.club_only]


async def show_section(
    request: Request, section: Section, template: str, refusal: Refusal | None = None, /, **context: Any
) -> Response:
    """The template extends `admin/layout.html`, and fills its block `section`."""
    tabs = sections_for(request)
    warnings = [(tab, words) for tab in tabs if tab.warnings for words in await tab.warnings(hall_of(request))]
    return page(
        request,
        template,
        status_code=status_of(refusal) if refusal else 200,
        problem=refusal.words if refusal else None,
        heading=section.title,
        section=section,
        tabs=tabs,
        warnings=warnings,
        **context,
    )
