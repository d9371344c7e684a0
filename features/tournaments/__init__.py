"""Tournaments: entering one, dealing its rounds, and counting its tables."""
