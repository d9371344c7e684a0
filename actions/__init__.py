"""What people can do, and who may. Both doors, the bot and the web app, change things only through here."""
