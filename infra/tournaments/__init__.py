"""Tournaments in Redis, and the job that deals their rounds and counts their tables."""
