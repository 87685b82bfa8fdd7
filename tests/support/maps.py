"""Small maps for tests, and a browser's way with them."""

import base64
import json
import os
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from app.addons.afterglow.maps import files

SHELF = "/afterglow/maps"

# Dungeondraft exports from github.com/mbround18/vtt-maps: width, height, length of walls, and doors.
SAMPLES = {
    "headmasters-quarters": (10, 10, 30.8, 6),
    "the-litch-and-his-tomb": (48, 27, 246.3, 5),
    "blue-tower": (10, 12, 58.6, 4),
    "azheim-meeting": (8, 8, 0, 0),
}


def sample(name):
    if not (folder := os.environ.get("DOOMTRACK_SAMPLE_MAPS")):
        pytest.skip("The sample maps are other people's files. DOOMTRACK_SAMPLE_MAPS names their folder.")
    return Path(folder) / f"{name}.dd2vtt"


def png(size=(60, 40), colour="tan"):
    Image.new("RGB", size, colour).save(file := BytesIO(), "PNG")
    return file.getvalue()


def line(*points):
    return [{"x": x, "y": y} for x, y in points]


def uvtt(**changes):
    """30 by 20 cells: a wall across the middle with one door in it, and a crate."""
    return {
        "format": 0.3,
        "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 30, "y": 20}, "pixels_per_grid": 2},
        "line_of_sight": [line((15, 0), (15, 9.5)), line((15, 10.5), (15, 20))],
        "objects_line_of_sight": [line((8, 4), (10, 4), (10, 6), (8, 6), (8, 4))],
        "portals": [{"bounds": line((15, 9.5), (15, 10.5)), "closed": True}],
        "lights": [],
        "image": base64.b64encode(png()).decode(),
    } | changes


def saved_as_json(document):
    return json.dumps(document).encode()


def opened(data, **choices):
    return files.opened(data, files.Names("Yard"), files.Choices(**choices))


def upload(site, data=None, name="Yard.dd2vtt", **fields):
    data = saved_as_json(uvtt()) if data is None else data
    return site.post(f"{SHELF}/import", files={"file": (name, data)}, data=fields)
