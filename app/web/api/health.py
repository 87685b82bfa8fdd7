"""For whatever watches over the server."""

from fastapi import APIRouter

from app.web.access import TheHall
from app.web.permissions import PUBLIC

router = APIRouter(dependencies=[PUBLIC])


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz", responses={503: {"description": "The database does not answer."}})
async def check_health(hall: TheHall) -> dict[str, str]:
    """200 when the database answers."""
    await hall.check_health()
    return {"status": "ok"}
