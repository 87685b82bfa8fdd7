"""A band as JSON: in the database, and in the file that a player downloads."""

from app.addons.afterglow.bands.band import Band
from app.kernel import Json, adapter

KIND = "afterglow-band"
FORMAT = 1


def to_json(band: Band) -> Json:
    return {"kind": KIND, "format": FORMAT, **adapter(Band).dump_python(band, mode="json", exclude_none=True)}


def from_json(data: Json) -> Band:
    band: Band = adapter(Band).validate_python({key: data[key] for key in data if key not in ("kind", "format")})
    return band
