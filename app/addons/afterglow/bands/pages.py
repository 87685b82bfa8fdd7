"""A keeper's shelf of bands: making, importing, printing, exporting and deleting them."""

import re
from dataclasses import replace
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, File, Request, Response, UploadFile

from app.addons.afterglow.bands import builder, lobby, shelf
from app.addons.afterglow.bands.band import Band, factions_of, ready_band
from app.addons.afterglow.bands.files import MEDIA_TYPES, TOO_LARGE, read_band, written
from app.addons.afterglow.bands.legality import LONGEST_BAND_NAME
from app.addons.afterglow.bands.showing import SHELF, Appraisal, TheBand, show_page
from app.addons.afterglow.bands.ticked_packs import ThePack, pack_choice
from app.games.afterglow.definition import DEFINITION
from app.kernel import Name, Pack, Refusal, _
from app.services import BadInput, NotFound
from app.services.spreadsheets import LARGEST_FILE, BadSheet
from app.web.access import TheHall
from app.web.addresses import hall_of, redirect
from app.web.downloads import download
from app.web.front.addon_links import AddonLink
from app.web.front.pages import TextField
from app.web.permissions import TheKeeper
from app.web.rendering import language_of, renderer_for
from app.web.throttle import UPLOAD
from app.web.uploads import takes_upload

LINK = AddonLink(DEFINITION.id, SHELF, _("Bands"), "gas-mask", order=10)
MOST_IGNORED_NAMED = 8

router = APIRouter()
router.include_router(builder.router)
router.include_router(lobby.router)


@router.get(SHELF)
async def shelf_page(request: Request, keeper: TheKeeper, pack: ThePack) -> Response:
    return await _show_shelf(request, keeper, pack)


@router.post(SHELF)
async def new_band(
    request: Request, hall: TheHall, keeper: TheKeeper, pack: ThePack, faction: TextField = ""
) -> Response:
    """An empty one, or a copy of a faction's ready band."""
    content, voice = DEFINITION.content(pack), renderer_for(request).reading(pack or DEFINITION.built_in_pack).plain

    def named(name: str) -> str:
        return voice.say(Name(name))[:LONGEST_BAND_NAME].strip()

    band = Band(name=voice.say(_("New band")), limit=content.numbers.band_points)
    if faction in content.faction:
        band = ready_band(content, content.faction[faction])
        units = tuple(replace(unit, name=named(unit.name)) for unit in band.units)
        band = replace(band, name=named(band.name), units=units)
    return redirect(request, f"{SHELF}/{(await shelf.add(hall, keeper, band, pack)).id}")


@router.post(f"{SHELF}/import", dependencies=[UPLOAD])
@takes_upload(LARGEST_FILE, TOO_LARGE)
async def import_band(
    request: Request, hall: TheHall, keeper: TheKeeper, pack: ThePack, file: Annotated[UploadFile | None, File()] = None
) -> Response:
    try:
        if file is None or not file.filename:
            raise BadInput(_("Choose a file first."))
        reading = await hall.worker.run(read_band, await file.read(), file.filename, pack)
        saved = await shelf.add(hall, keeper, reading.band, pack)
    except Refusal as refusal:
        return await _show_shelf(request, keeper, pack, refusal)
    query = urlencode({"ignored": reading.ignored[:MOST_IGNORED_NAMED]}, doseq=True)
    return redirect(request, f"{SHELF}/{saved.id}?{query}".rstrip("?"))


@router.get(SHELF + "/{band_id}/roster")
async def roster(request: Request, saved: TheBand) -> Response:
    return show_page(request, "roster.html", saved.pack, it=Appraisal(saved.content, saved))


@router.get(SHELF + "/{band_id}/export.{format}")
async def export(request: Request, hall: TheHall, saved: TheBand, format: str) -> Response:
    if format not in MEDIA_TYPES:
        raise NotFound(_("A band can be exported as CSV, XLSX or JSON."))
    data = await hall.worker.run(written, saved.band, format, language_of(request).locale.language, saved.pack)
    name = "-".join(re.findall(r"\w+", saved.band.name)) or "band"
    return download(data, f"band.{format}", MEDIA_TYPES[format], save_as=f"{name}.{format}")


@router.post(SHELF + "/{band_id}/copy")
async def copy_band(request: Request, hall: TheHall, keeper: TheKeeper, saved: TheBand) -> Response:
    name = renderer_for(request).plain.say(_("Copy of {band}", band=saved.band.name))[:LONGEST_BAND_NAME].strip()
    copy = await shelf.add(hall, keeper, replace(saved.band, name=name), saved.pack)
    return redirect(request, f"{SHELF}/{copy.id}")


@router.post(SHELF + "/{band_id}/delete")
async def delete_band(request: Request, hall: TheHall, keeper: TheKeeper, band_id: str) -> Response:
    await shelf.delete(hall, keeper, band_id)
    return redirect(request, SHELF)


async def _show_shelf(request: Request, keeper: str, pack: Pack | None, refusal: Refusal | None = None) -> Response:
    hall = hall_of(request)
    return show_page(
        request,
        "shelf.html",
        pack,
        refusal,
        bands=[Appraisal(saved.content, saved) for saved in await shelf.bands_of(hall, keeper)],
        factions=factions_of(DEFINITION.content(pack)),
        faults=refusal.lines if isinstance(refusal, BadSheet) else [],
        megabytes=LARGEST_FILE // 10**6,
        **await pack_choice(hall, keeper, pack),
    )
