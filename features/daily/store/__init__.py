"""Each day's deal, its scores, and who is reminded of it."""
