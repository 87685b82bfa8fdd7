"""Arkham Horror, second edition."""
