"""Reviews in chats."""
