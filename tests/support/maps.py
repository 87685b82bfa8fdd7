"""Small maps for tests, and a browser's way with them."""

import base64
import json
from io import BytesIO

from PIL import Image

from app.addons.afterglow.maps import files

SHELF = "/afterglow/maps"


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
