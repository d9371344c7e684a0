"""Reports and blocks in a player's private chat, and reports and bars in the owner's."""
