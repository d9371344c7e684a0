"""Friends in a private chat: their list, and the calls to their tables."""
