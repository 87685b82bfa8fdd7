"""Importing this registers every word that a pack may use."""

from app.games.arkham.verbs import belongings, conditions, fortunes, travels, turns_of_fate, upheavals

__all__ = ["COSTS", "belongings", "conditions", "fortunes", "travels", "turns_of_fate", "upheavals"]

COSTS = (fortunes.Pay, belongings.GiveUp)
