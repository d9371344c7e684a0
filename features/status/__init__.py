"""Counts for the owner: who plays, where games are abandoned, and what fails. They name nobody."""
