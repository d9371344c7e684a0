"""Reporting a name to the bot's owner, and blocking a person, where people did not choose each other."""
