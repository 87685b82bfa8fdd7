"""Content packs. Files become a `Layer` (reading, checking, trial), which is kept (shelf) and laid on tables (stack)."""
