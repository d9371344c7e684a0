"""What the owner sets, and the limits and lifetimes that we set."""
