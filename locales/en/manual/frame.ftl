manual-title = How to play
manual-start = Send /play to the bot, in a group or in private, and choose a game. Computers can take the empty seats. Seats are drawn when the game starts. /rules shows these rules in the chat.
manual-options = Options
manual-default = { $option } (default)
manual-rulebook = These are the Rulebook rules: the published game's own, and the default.
manual-club = Our own rules†. These paragraphs take the place of those above.
manual-quick-hunts = A way to run a table, not a rule. If you have no card to bid, the table passes for you at once. You can also decide ahead: to pass for the rest of the hunt, or to bid a card when it fits. A forced pass, one decided ahead and a computer's all look the same, so a quick pass proves nothing about a hand. Quick hunts are on under Club, and when you play computers alone.
