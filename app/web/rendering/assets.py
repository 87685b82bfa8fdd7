"""Static files, at addresses that change whenever their content does.

One stamp covers the whole folder and sits in the path. So a relative `import` or `url()` carries it too, and a browser
can never pair a new module with an old one.
"""

import hashlib
import re
from functools import cache
from pathlib import Path

from fastapi import APIRouter, HTTPException
from fastapi.responses import FileResponse

from app.web.rendering.folders import STATIC

FOR_A_YEAR = "public, max-age=31536000, immutable"

# Windows reads these from its registry, which often calls a script plain text.
MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".woff2": "font/woff2"}

static_router = APIRouter(include_in_schema=False)


@cache
def static_files() -> dict[str, Path]:
    return {path.relative_to(STATIC).as_posix(): path for path in sorted(STATIC.rglob("*")) if path.is_file()}


@cache
def icon_names() -> tuple[str, ...]:
    return tuple(path.stem for name, path in static_files().items() if re.fullmatch(r"vendor/game-icons/.+\.svg", name))


@cache
def current_stamp() -> str:
    digest = hashlib.sha256()
    for name, path in static_files().items():
        digest.update(name.encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()[:10]


def static_path(name: str) -> str:
    return f"/static/{current_stamp()}/{name}"


@static_router.get("/static/{stamp}/{name:path}")
async def static_file(stamp: str, name: str) -> FileResponse:
    """A page left open across an upgrade asks with an old stamp. It gets today's file, but may not keep it."""
    path = static_files().get(name)
    if path is None:
        raise HTTPException(404)
    caching = FOR_A_YEAR if stamp == current_stamp() else "no-cache"
    return FileResponse(path, media_type=MEDIA_TYPES.get(path.suffix), headers={"Cache-Control": caching})
