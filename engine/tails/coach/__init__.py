"""What the review needs of Tails on Fire: moves played out in many worlds, and why one is better."""
