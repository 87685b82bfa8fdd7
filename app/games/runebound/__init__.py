"""Runebound: the co-operative dragon siege."""
