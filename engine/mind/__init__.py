"""What `hard`, the Hint and the coach share: games over arrays, and the network that plays them."""


class BadWeights(Exception):
    """A network's file is missing or damaged. The text names it."""
