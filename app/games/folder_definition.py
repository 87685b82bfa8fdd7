"""A game whose own content is a folder of YAML files. It is here since the kernel reads no file."""

from pathlib import Path
from typing import Any, ClassVar, TypeVar

import yaml

from app.kernel import Definition, Game, Json

# The C loader is ten times as fast, and not every PyYAML has it.
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


G = TypeVar("G", bound=Game[Any, Any])
C = TypeVar("C")
V = TypeVar("V")


class FolderDefinition(Definition[G, C, V]):
    built_in_folder: ClassVar[Path]

    def built_in_data(self) -> Json:
        return _read_folder(self.built_in_folder)


def _read_folder(folder: Path) -> Json:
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
