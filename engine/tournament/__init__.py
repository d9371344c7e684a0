"""A tournament: who sits with whom in each round, and how everybody stands."""
