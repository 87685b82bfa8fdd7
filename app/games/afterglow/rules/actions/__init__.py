"""AG-19 to AG-37: each action, beside the function that offers it."""
