"""Where the files that are not Python live."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[2]


def _find(name: str) -> Path:
    """A wheel carries the folder inside the package; a checkout keeps it at the root."""
    packaged = PACKAGE / name
    return packaged if packaged.is_dir() else PACKAGE.parent / name


TEMPLATES = _find("templates")
TEMPLATE_FOLDERS = [TEMPLATES]  # a game that lives elsewhere, as in the tests, adds its own
STATIC = _find("static")
