"""Scripts that reproduce what the computer players have learned."""
