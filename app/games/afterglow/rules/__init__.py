"""The rule book as steps, one file a chapter. Each action has its place in `actions/`."""
