"""What people do in Telegram. `Playground` offers all of it as its own methods."""
