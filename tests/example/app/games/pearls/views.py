"""What one seat may see. Pages, the API and the bot get nothing else."""

from dataclasses import dataclass

from app.games.pearls.state import Pearls
from app.kernel import Name


@dataclass(frozen=True)
class DiverView:
    seat: int
    animal: str
    name: Name
    depth: int
    shells: int
    pearls: int | None  # a secret until the end


@dataclass(frozen=True)
class View:
    divers: list[DiverView]
    shells_left: int


def view_of(game: Pearls, viewer: int | None) -> View:
    divers = []
    for seat, diver in enumerate(game.world.divers):
        pearls = game.pearls(seat) if seat == viewer or game.state.result else None
        divers.append(DiverView(seat, diver.animal, game.name(seat), diver.depth, len(diver.bag), pearls))
    return View(divers, len(game.world.bed))
