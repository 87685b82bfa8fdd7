"""Afterglow: two bands fight over a ruined table, measured in inches."""
