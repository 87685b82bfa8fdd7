"""Tells releases apart, so that a page can see that the server has been upgraded under it."""

import hashlib
from functools import cache
from importlib.metadata import version

from app.web.rendering.assets import current_stamp
from app.web.rendering.folders import TEMPLATES

RELEASE_HEADER = "Doomtrack-Release"


@cache
def current_release() -> str:
    """It changes with anything that a page is made of, since a `git pull` need not change the version."""
    digest = hashlib.sha256(current_stamp().encode())
    for path in sorted(TEMPLATES.rglob("*")):
        if path.is_file():
            digest.update(path.read_bytes())
    return f"{version('doomtrack')}+{digest.hexdigest()[:10]}"
