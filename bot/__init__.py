"""The Telegram bot: commands, boards in chats, and the outbox."""

from infra import moves

moves.keep_old_names()
