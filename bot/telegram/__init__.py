"""The way to Telegram and back: the client, updates, the webhook and the outbox."""
