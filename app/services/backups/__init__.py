"""Backups: their `archive`, `restoring` one, `checking` a database, and the `schedule` that a server keeps.

All but `schedule` block, and speak English, since they are for the command line and for a process of their own.
"""
