"""Everything on its way to Telegram: the outbox, and the jobs that keep chats up to date."""
