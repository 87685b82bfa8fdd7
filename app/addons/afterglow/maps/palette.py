"""What the editor can draw, and how each kind starts."""

from dataclasses import dataclass

from app.addons.afterglow.maps.plan import MOST_MARKS, MOST_THINGS
from app.kernel import Text, _


@dataclass(frozen=True)
class Kind:
    id: str  # the look, for terrain and paint
    section: str  # of the plan
    label: Text
    icon: str
    shape: str = "at"  # how it is drawn unless another way is picked
    height: float = 0
    size: tuple[float, float] = (3, 3)  # its length and width, if it is placed with one tap

    @property
    def most(self) -> int:
        return 2 if self.section == "zones" else MOST_MARKS if self.shape == "at" else MOST_THINGS


# Each group is its heading, then its kinds.
PALETTE = (
    (
        _("Walls and cover"),
        Kind("wall", "terrain", _("Wall"), "brick-wall", "line", 3, (4, 0.4)),
        Kind("sill", "terrain", _("Low wall"), "barrier", "line", 0.7, (2, 0.3)),
        Kind("sandbags", "terrain", _("Sandbags"), "swap-bag", "line", 0.7, (2.7, 0.5)),
        Kind("gap", "gaps", _("Gap"), "wooden-door", "gap", 3, (2.05, 0)),
    ),
    (
        _("To stand on"),
        Kind("roof", "terrain", _("Flat roof"), "cube", "box", 3, (6, 4)),
        Kind("tin-roof", "terrain", _("Tin roof"), "stable", "box", 2, (4, 3)),
        Kind("container", "terrain", _("Container"), "cargo-crate", "box", 2, (4, 2.2)),
        Kind("bus", "terrain", _("Bus"), "bus", "box", 2, (6.2, 1.9)),
        Kind("car", "terrain", _("Car"), "police-car", "box", 1, (2.9, 1.3)),
        Kind("tank", "terrain", _("Storage tank"), "barrel", "disc", 4, (4, 4)),
        Kind("ladder", "ladders", _("Ladder"), "ladder"),
    ),
    (
        _("Rough ground"),
        Kind("rubble", "terrain", _("Rubble"), "ancient-ruins", "outline"),
        Kind("sludge", "terrain", _("Sludge"), "acid-blob", "outline"),
    ),
    (
        _("The battle"),
        Kind("zone", "zones", _("Deployment zone"), "flying-flag", "box", size=(12, 6)),
        Kind("objective", "objectives", _("Objective"), "position-marker"),
        Kind("site", "sites", _("Scavenging site"), "open-chest"),
    ),
    (
        _("Only for looks"),
        Kind("road", "decor", _("Road"), "road", "line", size=(12, 5)),
        Kind("rails", "decor", _("Rails"), "steam-locomotive", "line", size=(12, 1.4)),
        Kind("slabs", "decor", _("Paving"), "stone-tablet", "box", size=(6, 6)),
        Kind("tiles", "decor", _("Tiles"), "square", "box", size=(6, 6)),
        Kind("planks", "decor", _("Planks"), "log", "box", size=(6, 4)),
        Kind("debris", "decor", _("Debris"), "tyre", "box", size=(3, 1)),
    ),
)

SHAPES = {"line": _("Line"), "box": _("Rectangle"), "disc": _("Circle"), "outline": _("Outline")}
GROUNDS = {
    "dust": _("Dust"),
    "ash": _("Ash"),
    "brick": _("Brick dust"),
    "moss": _("Moss"),
    "rust": _("Rust"),
    "sand": _("Sand"),
}


def numbered(kind: Text) -> Text:
    """A new thing's name, with the number still to fill in."""
    return _("{kind} {number}", kind=kind, number="{number}")
