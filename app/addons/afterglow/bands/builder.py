"""The builder's page. Each edit is saved at once, and answered with the page as it then stands."""

from collections.abc import Callable
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Query, Request, Response

from app.addons.afterglow.bands import edits, shelf
from app.addons.afterglow.bands.band import Band, factions_of
from app.addons.afterglow.bands.legality import HIGHEST_LIMIT, LABELS, LONGEST_BAND_NAME, ranges
from app.addons.afterglow.bands.showing import SHELF, Appraisal, TheBand, show_page
from app.kernel import Name, Refusal, _
from app.services import BadInput, Conflict
from app.web.addresses import hall_of, redirect
from app.web.front.pages import NumberField, TextField, from_htmx
from app.web.permissions import TheKeeper
from app.web.rendering import renderer_for

router = APIRouter(prefix=SHELF + "/{band_id}")

Deed = Literal["copy", "dismiss", "own", "usual"]


@router.get("")
async def builder_page(
    request: Request,
    saved: TheBand,
    arming: int | None = None,
    ignored: Annotated[list[str] | None, Query()] = None,
) -> Response:
    """`arming` is the place of the unit whose armoury is open."""
    return _show(request, saved, arming=arming, ignored=ignored)


@router.post("/title")
async def retitle(
    request: Request, keeper: TheKeeper, saved: TheBand, name: TextField = "", limit: TextField = ""
) -> Response:
    return await _edit(request, keeper, saved.id, lambda band: edits.titled(band, name, limit))


@router.post("/units")
async def recruit(request: Request, keeper: TheKeeper, saved: TheBand, type: TextField = "") -> Response:
    content = saved.content
    profile = content.unit_type.get(type)
    name = renderer_for(request).plain.say(Name(profile.name) if profile else _("New unit"))
    return await _edit(request, keeper, saved.id, lambda band: edits.recruited(content, band, type, name))


@router.post("/units/{place}")
async def fill_in(request: Request, keeper: TheKeeper, saved: TheBand, place: int, removals: NumberField) -> Response:
    typed = {field: value for field, value in (await request.form()).items() if isinstance(value, str)}

    def edit(band: Band) -> Band:
        return edits.with_unit(band, place, edits.filled_in(edits.unit_at(band, place), typed))

    return await _edit(request, keeper, saved.id, edit, removals)


@router.post("/units/{place}/gear")
async def equip(
    request: Request,
    keeper: TheKeeper,
    saved: TheBand,
    place: int,
    removals: NumberField,
    take: TextField = "",
    drop: TextField = "",
    arming: Annotated[int | None, Form()] = None,
) -> Response:
    def edit(band: Band) -> Band:
        unit = edits.unit_at(band, place)
        unit = edits.unequipped(unit, drop) if drop else edits.equipped(saved.content, unit, take)
        return edits.with_unit(band, place, unit)

    return await _edit(request, keeper, saved.id, edit, removals, arming)


@router.post("/units/{place}/deeds")
async def rearrange(
    request: Request,
    keeper: TheKeeper,
    saved: TheBand,
    place: int,
    removals: NumberField,
    deed: Annotated[Deed, Form()],
) -> Response:
    def edit(band: Band) -> Band:
        if deed in ("copy", "dismiss"):
            return (edits.copied if deed == "copy" else edits.dismissed)(band, place)
        unit = edits.restyled(saved.content, edits.unit_at(band, place), own=deed == "own")
        return edits.with_unit(band, place, unit)

    return await _edit(request, keeper, saved.id, edit, removals)


async def _edit(
    request: Request,
    keeper: str,
    band_id: str,
    edit: Callable[[Band], Band],
    removals: int | None = None,
    arming: int | None = None,
) -> Response:
    hall = hall_of(request)
    try:
        saved = await shelf.change(hall, keeper, band_id, edit, removals)
    except (BadInput, Conflict) as refusal:
        return _show(request, await shelf.find(hall, keeper, band_id), refusal)
    if from_htmx(request):
        return _show(request, saved, arming=arming)
    return redirect(request, f"{SHELF}/{band_id}" + ("" if arming is None else f"?arming={arming}"))


def _show(
    request: Request,
    saved: shelf.SavedBand,
    refusal: Refusal | None = None,
    *,
    arming: int | None = None,
    ignored: list[str] | None = None,
) -> Response:
    content = saved.content
    it = Appraisal(content, saved)
    return show_page(
        request,
        "bench.html" if from_htmx(request) else "builder.html",
        saved.pack,
        refusal,
        it=it,
        arming=arming,
        ignored=ignored,
        factions=[it.faction] if it.faction else factions_of(content),
        labels=LABELS,
        ranges=ranges(content),
        highest_limit=HIGHEST_LIMIT,
        longest=LONGEST_BAND_NAME,
    )
