manual-title = How to play
manual-start = Send /play to the bot, in a group or in private, and choose a game. Computers can take the empty seats. Seats are drawn when the game starts. /rules shows these rules in the chat.
manual-options = Options
manual-default = { $option } (default)
