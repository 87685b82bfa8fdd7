"""The editor's page, and what its script asks of the server. The script holds the plan; every rule is here."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse

from app.addons.afterglow.maps import palette, shelf
from app.addons.afterglow.maps import plan as limits
from app.addons.afterglow.maps.plan import Plan, checked
from app.addons.afterglow.maps.reading import document_in
from app.addons.afterglow.maps.review import reviewed
from app.addons.afterglow.maps.showing import SHELF, TheMap, scenery_of, show_page
from app.kernel import _
from app.services import pictures
from app.web.access import TheHall
from app.web.addresses import local
from app.web.permissions import KEEPER, TheKeeper
from app.web.pictures import FOR_A_YEAR
from app.web.rendering import renderer_for
from app.web.throttle import UPLOAD
from app.web.uploads import takes_upload

LARGEST_PLAN = 512 * 1024

router = APIRouter(prefix=SHELF)
takes_plan = takes_upload(LARGEST_PLAN, _("A request can have at most {size} kB.", size=LARGEST_PLAN // 1024))


async def _plan(request: Request) -> Plan:
    return checked(document_in(await request.body()))


ThePlan = Annotated[Plan, Depends(_plan)]


@router.get("/{map_id}")
async def editor_page(request: Request, saved: TheMap, linked: bool = False) -> Response:
    return show_page(request, "editor.html", saved=saved, linked=linked, palette=palette, limits=limits)


@router.post("/{map_id}/plan")
@takes_plan
async def save(hall: TheHall, keeper: TheKeeper, map_id: str, revision: int, plan: ThePlan) -> Response:
    return JSONResponse({"revision": (await shelf.save(hall, keeper, map_id, plan, revision)).revision})


@router.post("/copies")
@takes_plan
async def save_as_copy(request: Request, hall: TheHall, keeper: TheKeeper, plan: ThePlan) -> Response:
    """For work that can no longer be saved where it began."""
    saved = await shelf.add(hall, keeper, as_copy(request, plan))
    return JSONResponse({"url": local(request, f"{SHELF}/{saved.id}")})


@router.post("/pictures", dependencies=[KEEPER, UPLOAD])
@takes_upload(pictures.LARGEST_PICTURE, pictures.TOO_HEAVY)
async def add_picture(request: Request, hall: TheHall, keeper: TheKeeper) -> Response:
    picture = await pictures.add(hall, keeper, await request.body())
    return JSONResponse({"digest": picture.digest, "width": picture.width, "height": picture.height})


@router.get("/{map_id}/review")
async def review_map(request: Request, hall: TheHall, saved: TheMap) -> Response:
    review = await hall.worker.run(reviewed, saved.plan)
    findings = renderer_for(request).render("afterglow/maps/findings.html", review=review, editing=True)
    return JSONResponse({"findings": findings, "scenery": scenery_of(request, review), "zones": review.zones})


@router.get("/{map_id}/scenery.svg")
async def scenery(request: Request, hall: TheHall, saved: TheMap, revision: int = 0) -> Response:
    svg = scenery_of(request, await hall.worker.run(reviewed, saved.plan))
    caching = FOR_A_YEAR if revision == saved.revision else "no-cache"
    return Response(svg, media_type="image/svg+xml", headers={"Cache-Control": caching})


def as_copy(request: Request, plan: Plan) -> Plan:
    name = renderer_for(request).plain.say(_("{name} (copy)", name=plan.name[: limits.LONGEST_NAME - 12]))
    return plan.model_copy(update={"name": name[: limits.LONGEST_NAME]})
