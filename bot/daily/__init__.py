"""The deal of the day in chats."""
