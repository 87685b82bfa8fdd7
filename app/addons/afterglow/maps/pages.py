"""The shelf of maps: making, importing, exporting and deleting one, and fighting on it."""

from pathlib import PurePath
from typing import Annotated

from fastapi import APIRouter, File, Request, Response, UploadFile

from app.addons.afterglow.maps import editor, fighting, files, shelf
from app.addons.afterglow.maps.building import plan_of
from app.addons.afterglow.maps.palette import numbered
from app.addons.afterglow.maps.plan import LONGEST_NAME, Plan, checked
from app.addons.afterglow.maps.reading import LARGEST_FILE, TOO_LARGE
from app.addons.afterglow.maps.showing import SHELF, TheMap, show_page
from app.games.afterglow.definition import DEFINITION
from app.kernel import Name, Refusal, _
from app.services import BadInput, Hall, TooLarge, pictures
from app.web.access import TheHall
from app.web.addresses import redirect
from app.web.downloads import download
from app.web.front.addon_links import AddonLink
from app.web.front.pages import TextField
from app.web.permissions import TheKeeper
from app.web.rendering import renderer_for
from app.web.throttle import UPLOAD
from app.web.uploads import takes_upload

LINK = AddonLink("afterglow", SHELF, _("Maps"), "treasure-map", 20)
USUAL_ANSWERS = {"scale": "1", "wall_height": "3", "object_height": "1", "doors": "gaps"}

router = APIRouter()


@router.get(SHELF)
async def shelf_page(request: Request, hall: TheHall, keeper: TheKeeper) -> Response:
    return await _show_shelf(request, hall, keeper)


@router.post(SHELF)
async def new_map(request: Request, hall: TheHall, keeper: TheKeeper, start: TextField = "") -> Response:
    """Blank, or a copy of a built-in table."""
    say, table = renderer_for(request).plain.say, DEFINITION.content().table.get(start)
    plan = plan_of(table, say) if table else Plan(name=say(_("New map")))
    try:
        saved = await shelf.add(hall, keeper, plan)
    except TooLarge as refusal:
        return await _show_shelf(request, hall, keeper, refusal)
    return redirect(request, f"{SHELF}/{saved.id}")


@router.post(f"{SHELF}/import", dependencies=[UPLOAD])
@takes_upload(LARGEST_FILE, TOO_LARGE)
async def import_map(
    request: Request, hall: TheHall, keeper: TheKeeper, file: Annotated[UploadFile | None, File()] = None
) -> Response:
    form, say = await request.form(), renderer_for(request).plain.say
    answers = {field: str(form.get(field) or usual) for field, usual in USUAL_ANSWERS.items()}
    try:
        if file is None or not file.filename:
            raise BadInput(_("Choose a file first."))
        name = _name_of(file.filename) or say(_("New map"))
        names = files.Names(name, *(say(numbered(kind)) for kind in (_("Wall"), _("Object"), _("Door"))))
        opened = await hall.worker.run(files.opened, await file.read(), names, files.Choices.typed(**answers))
        saved = await shelf.add(hall, keeper, opened.plan, opened.picture)
    except (BadInput, TooLarge) as refusal:
        return await _show_shelf(request, hall, keeper, refusal, answers)
    return redirect(request, f"{SHELF}/{saved.id}" + ("?linked=true" if opened.linked else ""))


@router.post(SHELF + "/{map_id}/copy")
async def copy_map(request: Request, hall: TheHall, keeper: TheKeeper, saved: TheMap) -> Response:
    try:
        copy = await shelf.add(hall, keeper, editor.as_copy(request, saved.plan))
    except TooLarge as refusal:
        return await _show_shelf(request, hall, keeper, refusal)
    return redirect(request, f"{SHELF}/{copy.id}")


@router.post(SHELF + "/{map_id}/delete")
async def delete_map(request: Request, hall: TheHall, keeper: TheKeeper, map_id: str) -> Response:
    await shelf.delete(hall, keeper, map_id)
    return redirect(request, SHELF)


@router.get(SHELF + "/{map_id}/export")
async def export_map(hall: TheHall, saved: TheMap) -> Response:
    picture = await pictures.picture(hall, saved.plan.picture) if saved.plan.picture else None
    data = await hall.worker.run(files.written, saved.plan, picture)
    return download(data, "map.json", save_as=f"{saved.plan.name}.json")


def _name_of(filename: str) -> str:
    """“old_mill-yard.dd2vtt” is “Old mill yard”."""
    stem = PurePath(filename).stem[:LONGEST_NAME]
    words = stem if " " in stem else stem.replace("_", " ").replace("-", " ")
    return checked({"name": (words[:1].upper() + words[1:])[:LONGEST_NAME]}).name


async def _show_shelf(
    request: Request, hall: Hall, keeper: str, refusal: Refusal | None = None, answers: dict[str, str] = USUAL_ANSWERS
) -> Response:
    return show_page(
        request,
        "shelf.html",
        refusal,
        maps=await shelf.maps_of(hall, keeper),
        built_in={table.id: Name(table.name) for table in DEFINITION.content().tables},
        answers=answers,
        megabytes=LARGEST_FILE // 2**20,
    )


router.include_router(editor.router)
router.include_router(fighting.router)
