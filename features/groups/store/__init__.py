"""What Redis holds about a group's tables."""
