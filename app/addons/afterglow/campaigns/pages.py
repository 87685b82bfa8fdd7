"""The campaigns' pages."""

from fastapi import APIRouter

from app.addons.afterglow.campaigns import band_pages, entry_pages, round_pages
from app.addons.afterglow.campaigns.campaign import PATH
from app.kernel import _
from app.web.front.addon_links import AddonLink

LINK = AddonLink("afterglow", PATH, _("Campaigns"), "treasure-map", order=300)

router = APIRouter()
for pages in (entry_pages, round_pages, band_pages):
    router.include_router(pages.router)
