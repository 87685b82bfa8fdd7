"""Doomtrack: a web tabletop that enforces the rules."""
