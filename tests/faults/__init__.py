"""The fault run: tables are played while servers, Redis, links and Telegram fail. See `__main__`."""
