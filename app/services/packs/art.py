"""The icons and pictures that a pack's entries name."""

import posixpath
import unicodedata
from collections.abc import Collection, Iterator
from typing import Any

from app.kernel import Refusal, _
from app.kernel.flaws import suggestion
from app.services.packs.faults import Fault, Place
from app.services.packs.files import Files, ending
from app.services.packs.placed import Fields, all_fields
from app.services.pictures import Picture, encoded
from app.services.pictures.encoding import LONGEST_SIDE

CARD_SIDE = 800  # in pixels: twice the widest card
PICTURES = (".png", ".jpg", ".jpeg", ".webp")


class Art:
    """Re-encodes each picture once, and puts its digest in place of its path."""

    def __init__(self, files: Files, icons: Collection[str]) -> None:
        self.files = {name.lower(): data for name, data in files.items()}
        self.icons = icons
        self.made: dict[tuple[str, int], Picture] = {}

    def resolve(self, entry: Any, id: str, *, large: bool) -> Iterator[Fault]:
        for fields in all_fields(entry):
            if isinstance(icon := fields.get("icon"), str) and icon not in self.icons:
                cause = _("There is no icon “{icon}”.", icon=icon)
                yield Fault(fields.places["icon"], cause, suggestion(icon, self.icons), id)
            if fields.get("picture") and isinstance(fields["picture"], str):
                yield from self._picture(fields, id, LONGEST_SIDE if large else CARD_SIDE)

    def _picture(self, fields: Fields, id: str, side: int) -> Iterator[Fault]:
        path, place = fields.pop("picture"), fields.places["picture"]
        if (name := self._file(path, place)) is None:
            known = [each for each in self.files if ending(each) in PICTURES]
            fix = suggestion(path, known) if known else _("Put it in the pack. An address is never opened.")
            yield Fault(place, _("The pack has no file “{path}”.", path=path), fix, id)
            return
        try:
            if (name, side) not in self.made:
                self.made[name, side] = encoded(self.files[name], side)
            fields["picture"] = self.made[name, side].digest
        except Refusal as refused:
            yield Fault(place, refused.words, _("Save “{path}” again, or replace it.", path=path), id)

    def _file(self, path: str, place: Place) -> str | None:
        """Beside the file that names it, or else the one file of that name: a browser sends files without folders."""
        path = unicodedata.normalize("NFC", path).replace("\\", "/").lower()
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(place.file.lower()), path))
        alike = [name for name in self.files if f"/{name}".endswith(f"/{path}")] or [
            name for name in self.files if posixpath.basename(name) == posixpath.basename(path)
        ]
        return beside if beside in self.files else alike[0] if len(alike) == 1 else None
