"""What Redis holds about chats: where boards are, which table a topic has, and what may be sent."""
