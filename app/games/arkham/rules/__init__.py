"""The rule book as steps and decisions, one file a subject."""
