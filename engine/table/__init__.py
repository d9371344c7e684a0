"""A table: who sits there, its clocks, and the one game that it holds. It is the fold of its log."""
