privacy-bars = Deleting does not lift a bar from the bot or from a group’s games. For that we keep your Telegram id alone, until the bar is lifted.
