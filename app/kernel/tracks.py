"""The numbers that say how a game stands, for a shared screen and for a chart."""

from dataclasses import dataclass

from app.kernel.words import Words


@dataclass(frozen=True, slots=True)
class Track:
    id: str  # the same for the whole game
    label: Words
    value: int
    most: int | None = None  # where it ends, if it does
    icon: str = ""
    seat: int | None = None  # whose it is; None is the table's
    threat: bool = False  # the players lose as it fills
