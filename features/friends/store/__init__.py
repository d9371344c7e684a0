"""Who has played with whom, and who has been called to which table."""
