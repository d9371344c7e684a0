"""Keeping somebody from one group's games, or from all."""
