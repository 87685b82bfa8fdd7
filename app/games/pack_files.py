"""Reads a folder of YAML files as one pack's data."""

from pathlib import Path

import yaml

from app.kernel import Json

# The C loader is ten times as fast, and not every PyYAML has it.
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_folder(folder: Path) -> Json:
    """Each file is a mapping of sections. A list that several files give is joined, in the order of their names."""
    data: Json = {}
    for path in sorted(folder.rglob("*.yaml"), key=Path.as_posix):
        for section, value in yaml.load(path.read_bytes(), LOADER).items():
            if section not in data:
                data[section] = value
            elif isinstance(value, list):
                data[section] += value
            else:
                raise ValueError(f"{path.name} gives the section {section!r} a second time.")
    data.pop("pack", None)  # the manifest
    return data
