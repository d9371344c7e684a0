"""A group's lists in Redis, to which each game is added once."""
