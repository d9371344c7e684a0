"""How a table looks in a chat, and what its keys mean. Nothing here talks to Telegram or Redis."""
