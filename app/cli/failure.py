"""How a command gives up."""


class Failure(Exception):
    """Its message is all that the user sees, so it names the cause and, where it can, the cure."""
