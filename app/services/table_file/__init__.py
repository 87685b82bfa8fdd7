"""A table as one JSON file: its format, its import, and the check of its dice. Nothing here does I/O."""
