"""What is hidden in Afterglow, in words: missions, bids and standing answers."""

from collections.abc import Iterator

from app.games.afterglow.game import Afterglow
from app.games.afterglow.state import Phase, Side, Standing
from app.kernel import Secret, Words, _, ngettext

STANDING_ANSWERS = {
    Standing.ASK: _("They are asked each time."),
    Standing.SHOOT: _("They always shoot."),
    Standing.NEVER: _("They never react."),
}


def secrets(game: Afterglow) -> Iterator[Secret]:
    mission = game.content.mission
    for side in game.world.sides:
        band, hidden = game.band(side.seat), (mission[card] for card in side.missions if card not in side.revealed)
        lines = tuple(_("{mission}: {text}", mission=each.label, text=each.describe()) for each in hidden)
        yield Secret(f"missions:{side.seat}", _("the secret missions of {band}", band=band), lines)
        if game.world.phase == Phase.INITIATIVE:
            yield Secret(f"bid:{side.seat}", _("the bid of {band}", band=band), (_bid(side),))
        label = _("the standing answer of {band} to reactions", band=band)
        yield Secret(f"standing:{side.seat}", label, (STANDING_ANSWERS[side.standing],))
    deck = tuple(mission[card].label for card in game.world.missions.cards)
    yield Secret("deck:missions", _("the mission deck, from the top"), deck)


def _bid(side: Side) -> Words:
    return _("No bid is waiting.") if side.bid is None else ngettext("{n} order token", "{n} order tokens", side.bid)
