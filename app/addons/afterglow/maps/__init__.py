"""Imported and drawn battlefields."""
