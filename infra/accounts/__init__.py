"""People: who they are, what they chose, and all that we hold on them."""
