"""A group's weekly night: a tournament that opens by itself at the same local time each week."""
