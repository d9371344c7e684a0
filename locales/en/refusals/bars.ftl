refusal-barred = The bot’s owner has barred you from playing. You can still download or delete your data.
refusal-barred-group = This group’s admins have barred you from its games.
