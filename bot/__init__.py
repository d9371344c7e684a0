"""The Telegram bot: commands, boards in chats, and the outbox."""
