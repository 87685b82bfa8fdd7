"""What each release leaves in tests/frozen, for every later one to open. `scripts/freeze` makes it."""

import json
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[3]
FROZEN = ROOT / "tests" / "frozen"


@dataclass(frozen=True)
class Release:
    """Its saves are `<game>/<version>-<question>.json`, and all else is in `<version>/`."""

    version: str
    root: Path = FROZEN

    def __str__(self):
        return self.version

    @property
    def folder(self):
        return self.root / self.version

    def saves(self, game="*"):
        return sorted(self.root.glob(f"{game}/{self.version}-*.json"))

    def read(self, name):
        return json.loads((self.folder / name).read_bytes())

    def write(self, name, data):
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data if isinstance(data, bytes) else f"{json.dumps(data, indent=1)}\n".encode())


def releases(root=FROZEN):
    return [Release(folder.name, root) for folder in sorted(root.glob("[0-9]*"))]
