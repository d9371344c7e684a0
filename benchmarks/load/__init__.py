"""What a move costs, and how many players one process carries. See docs/owners/performance.md."""
