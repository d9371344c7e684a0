"""Friends are the people with whom one has played. They can be called to play again."""
