"""Packs to take away: the built-in one as a start, and an uploaded one as it is stored."""

import io
import json
import zipfile
from collections.abc import Iterable
from typing import Any

import yaml

from app.kernel import AnyDefinition
from app.locales import texts_folder
from app.services.packs.files import Files
from app.services.packs.layer import Layer
from app.services.packs.manifest import MANIFEST
from app.services.pictures import Picture


def built_in_files(definition: AnyDefinition) -> Files:
    folder = definition.built_in_folder
    assert folder is not None
    files = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*.yaml"))}
    files |= {f"translations/{path.name}": path for path in sorted(texts_folder(definition.id).glob("*.po"))}
    return {name: path.read_bytes() for name, path in files.items()}


def layer_files(layer: Layer, pictures: Iterable[Picture]) -> Files:
    said = {name: getattr(layer, name) for name in ("format", "game", "name", "about", "standalone")}
    data = json.loads(json.dumps({MANIFEST: said, **layer.data}), object_hook=_with_path)
    text = yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)
    return {"pack.yaml": text.encode()} | {f"pictures/{each.digest}.webp": each.data for each in pictures}


def zipped(files: Files) -> bytes:
    with zipfile.ZipFile(written := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return written.getvalue()


def _with_path(fields: dict[str, Any]) -> dict[str, Any]:
    return fields | {"picture": f"pictures/{fields['picture']}.webp"} if fields.get("picture") else fields
