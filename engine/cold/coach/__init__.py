"""What the review needs of Cold Games: moves played out in many worlds, and why one is better."""
