import pytest
from fastapi import APIRouter, Request

from app.kernel import _
from app.web.uploads import takes_upload
from tests.support.server import open_site

router = APIRouter(prefix="/api/albums")


@router.post("/{album}/photos")
@takes_upload(200_000, _("A photo can have at most 200 kB."))
async def add_photo(request: Request):
    return len(await request.body())


@pytest.fixture
def site(tmp_path):
    with open_site(tmp_path) as site:
        site.app.include_router(router)
        yield site


@pytest.mark.parametrize("send", [lambda body: body, lambda body: iter([body])], ids=["stated", "chunked"])
def test_a_route_states_its_own_limit_and_refusal(site, send):
    assert site.post("/api/albums/7/photos", content=send(b" " * 200_000)).json() == 200_000
    huge = site.post("/api/albums/7/photos", content=send(b" " * 300_000))
    assert (huge.status_code, huge.json()) == (413, {"detail": "A photo can have at most 200 kB."})
    elsewhere = site.post("/api/v1/tables", content=send(b" " * 200_000))
    assert (elsewhere.status_code, elsewhere.json()) == (413, {"detail": "A request can have at most 64 kB."})
