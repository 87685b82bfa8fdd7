"""Sections that move every battle of a pack to one map. They are kept apart, so that the choice can be taken back."""

import hashlib
import json

from app.kernel import BadSetup, Json, _, laid_over

MAP_LAYER = "map"
FITTED_TO = "fitted_to"  # the digest of the battles that were moved


def on_its_map(data: Json) -> Json:
    if MAP_LAYER not in data:
        return data
    layer = {section: part for section, part in data[MAP_LAYER].items() if section != FITTED_TO}
    return laid_over({section: part for section, part in data.items() if section != MAP_LAYER}, layer)


def battles_digest(data: Json) -> str:
    battles = [data.get(section) for section in ("scenarios", "layouts", "missions")]
    return hashlib.sha256(json.dumps(battles, sort_keys=True).encode()).hexdigest()


def check_fit(data: Json, layer: Json) -> None:
    """Laid over other battles, a map would silently hide them."""
    if layer.get(FITTED_TO) != battles_digest(data):
        raise BadSetup(_("That would change the battles that the map was fitted to. Take the map off first."))
