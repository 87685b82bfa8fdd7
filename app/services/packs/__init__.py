"""Content packs. Files become a `Layer` (importing), which is kept (shelf) and laid on tables (stack, choosing)."""
