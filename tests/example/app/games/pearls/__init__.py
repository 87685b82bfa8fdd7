"""Pearl Divers: each ledge down holds more shells, and is harder to reach."""
