"""The numbers that say how the siege stands."""

from app.games.runebound.game import TOKENS_TO_RAZE
from app.games.runebound.rules.levels import LEVEL_COST
from app.games.runebound.views import HeroView, View
from app.kernel import Track, _


def tracks(view: View) -> list[Track]:
    capital, towns = view.towns[0], len(view.towns)
    burning = _("{town} burning", town=capital.name)
    razed, slain = sum(town.razed for town in view.towns), sum(dragon.slain for dragon in view.dragons)
    return [
        Track("marker", _("Inevitability"), view.marker, towns, "sands-of-time", threat=True),
        Track("capital", burning, capital.tokens, TOKENS_TO_RAZE, "flame", threat=True),
        Track("razed", _("Towns razed"), razed, towns, "castle-ruins", threat=True),
        Track("slain", _("Dragons slain"), slain, len(view.dragons), "spiked-dragon-head"),
        *map(_experience, view.heroes),
    ]


def _experience(hero: HeroView) -> Track:
    """All that the hero has earned, spent or not."""
    earned = hero.experience + LEVEL_COST * len(hero.levels)
    return Track(f"experience:{hero.seat}", _("Experience"), earned, icon="round-star", seat=hero.seat)
