"""The database: its models, its connection and the change feed. It knows no game."""
