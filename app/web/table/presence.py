"""A page says that its player is there, which holds back their turn notice."""

from fastapi import APIRouter

from app.services.notices import contacts
from app.web.access import TheHall, TheVisitor

router = APIRouter(prefix="/t/{table_id}/{role}")


@router.post("/looking", status_code=204)
async def looking(hall: TheHall, visitor: TheVisitor) -> None:
    await contacts.looking(hall, visitor.access)
