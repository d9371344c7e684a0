"""Tables in a group chat: its topics, its settings, splits, and inline messages."""
