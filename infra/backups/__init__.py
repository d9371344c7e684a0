"""Copying all of a bot's keys to a file while it runs, and loading them into any Redis."""
