"""RB-24 to RB-26: the marker on the inevitability track."""

from app.games.runebound.events.doom import MarkerMoved, TrackReset
from app.games.runebound.game import Runebound
from app.kernel import Step


class MoveMarker(Step[Runebound], kind="runebound.move-marker"):
    """A move from the last cell resets it. What the reset does waits for `ResolveResets`."""

    rule: str

    def run(self, game: Runebound) -> None:
        world, towns = game.world, game.land.towns
        world.marker = (world.marker + 1) % len(towns)
        if world.marker:
            game.tell(MarkerMoved(towns[world.marker].label), self.rule)
        else:
            world.resets_due += 1
            game.tell(TrackReset(), "RB-26")
