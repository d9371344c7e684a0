"""Faults that the person who runs the server can put right."""


class StartupError(Exception):
    """We cannot start. The message is one line that says what to change, and never holds a secret."""
