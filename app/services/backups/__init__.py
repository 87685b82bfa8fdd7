"""Backups: their `archive`, `restoring` one, `checking` a database, a server's `schedule`, and an admin's `overview`.

The first three block, and speak English, since they are for the command line and for a process of their own.
"""
