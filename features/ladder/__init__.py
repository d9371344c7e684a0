"""Play now, against ever stronger computers."""
