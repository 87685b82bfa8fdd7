"""The numbers that say how the battle stands."""

from collections.abc import Iterator

from app.games.afterglow.views import View
from app.kernel import Track, _


def tracks(view: View) -> Iterator[Track]:
    for side in view.sides:
        yield Track(f"points:{side.seat}", _("Victory points"), side.points, icon="laurels-trophy", seat=side.seat)
    for side in view.sides:
        standing, models = sum(unit.standing for unit in side.units), sum(len(unit.models) for unit in side.units)
        yield Track(f"standing:{side.seat}", _("Models standing"), standing, models, "person", side.seat)
    for side in view.sides:
        yield Track(f"orders:{side.seat}", _("Order tokens"), side.orders, icon="rank-3", seat=side.seat)
