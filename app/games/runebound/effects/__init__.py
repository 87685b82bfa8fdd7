"""The words that Runebound's cards add to the effect language. Importing them registers them."""

from app.games.runebound.effects import conditions, verbs

__all__ = ["conditions", "verbs"]
