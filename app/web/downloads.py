"""Files for a browser to save."""

from urllib.parse import quote

from fastapi import Response


def download(data: bytes, name: str, media_type: str = "application/json", *, save_as: str = "") -> Response:
    """`name` is the product's own. `save_as` may be a user's, and a browser that can read it prefers it."""
    disposition = f'attachment; filename="{name}"'
    if save_as:
        disposition += f"; filename*=UTF-8''{quote(save_as, safe='')}"
    return Response(
        data, media_type=media_type, headers={"Content-Disposition": disposition, "Cache-Control": "no-store"}
    )
