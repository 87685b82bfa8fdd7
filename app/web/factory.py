"""Puts the application together."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import cache
from importlib.metadata import version

from fastapi import APIRouter, FastAPI
from starlette.middleware.gzip import GZipMiddleware

from app.discovery import addon_modules
from app.services import Hall
from app.services.accounts.members import keep_club_closed
from app.services.backups.schedule import run_backups
from app.services.bots import run_bots
from app.web import access, account, admin, api, club, front, metrics, packs, pictures, replay, screen, table
from app.web.club.notices import send_notices
from app.web.errors import explain_failures
from app.web.identity import Identities
from app.web.permissions import PUBLIC
from app.web.rendering import static_router
from app.web.security import Guard
from app.web.throttle import Throttle
from app.web.traffic import Traffic

# Every node runs each of them until it stops.
JOBS = (Hall.follow_other_nodes, run_bots, run_backups, send_notices)


def create_app(hall: Hall, network_urls: Callable[[], list[str]] = list) -> FastAPI:
    """The app for a hall whose database is migrated. It runs the hall's jobs, and closes the hall when it stops."""

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        await keep_club_closed(hall)
        jobs = [asyncio.create_task(job(hall)) for job in JOBS]
        yield
        for job in jobs:
            job.cancel()
        await asyncio.wait(jobs)
        hall.close()

    app = FastAPI(
        title="Doomtrack",
        version=version("doomtrack"),
        lifespan=lifespan,
        openapi_url=None,  # `api.docs` serves it, with a permission
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,  # its redirect would ignore the public URL
    )
    app.state.hall = hall
    app.state.network_urls = network_urls
    app.state.throttle = Throttle(hall.settings)
    app.state.meters = metrics.Meters()
    app.router.routes += _router().routes
    explain_failures(app)
    app.add_middleware(Identities)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Guard)
    app.add_middleware(Traffic, meters=app.state.meters)
    return app


@cache
def _router() -> APIRouter:
    """Shared between apps, since FastAPI takes half a second to work out what these routes depend on."""
    router = APIRouter()
    router.include_router(api.router)
    router.include_router(metrics.router)
    router.include_router(pictures.router)
    addons = [module.router for module in addon_modules("pages")]
    router.include_router(static_router, dependencies=[PUBLIC])
    for pages in (
        access.router,
        account.router,
        admin.router,
        club.router,
        front.router,
        packs.router,
        screen.router,
        replay.router,
        table.router,
        *addons,
    ):
        router.include_router(pages, include_in_schema=False)
    return router
