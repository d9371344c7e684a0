"""Statistics and replays in chats."""
