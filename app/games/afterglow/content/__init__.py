"""The shape of an Afterglow pack. The built-in one is in `data/`."""
