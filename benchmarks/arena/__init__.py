"""Seeded matches between computer players: `python -m benchmarks.arena --help`."""
