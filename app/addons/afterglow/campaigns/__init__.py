"""Campaigns, AG-54."""
