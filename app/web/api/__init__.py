"""What other programs use: the JSON API, its description, and the health check."""

from fastapi import APIRouter

from app.web.api import docs, health, packs, tables

router = APIRouter()
router.include_router(tables.router)
router.include_router(packs.router)
router.include_router(health.router)
router.include_router(docs.router)
