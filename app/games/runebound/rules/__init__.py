"""The rules, as steps. `rounds.py` is the place to start reading."""
