## What Telegram shows about the bot

chat-description = Two quick card games of bluff for friends: Tails on Fire and Cold Games. Play in a group, by a link, or right now against computers. An unofficial version.
chat-short-description = Card games of bluff for you and your friends: Tails on Fire and Cold Games.
chat-command-play = Start a game
chat-command-daily = Deal of the day
chat-command-board = Show the table
chat-command-tournament = Hold a tournament
chat-command-rules = How to play
chat-command-language = Choose a language
chat-command-settings = Group settings
chat-command-stop = Stop the game
chat-command-stats = Your statistics
chat-command-top = The group’s season
chat-command-privacy = Your data
chat-command-help = Help

## Greetings and the choice of game

chat-greeting = Hello! I deal two card games of bluff, right here in the chat: Tails on Fire and Cold Games. Your cards stay secret, and I need no admin rights.
chat-welcome = Welcome to Fire & Frost! What shall we play?
chat-help =
    /play opens a table. Join it, and play with the buttons under the board: only you see the answers to your taps.

    /board brings your board back down.
    /daily is the deal of the day; in a group, it shows its members’ results.
    /tournament holds a tournament for 4 to 200 people.
    /rules teaches both games.
    /stats shows your results, and /top a group’s season.
    /privacy says what I keep.
    /stop ends a game.
    /settings holds the language.

    Under the board, “My cards” shows your hand. “⋯ More” holds the rules, phrases, pause, leaving and a place in the next game.
chat-help-aside = In a group I answer /rules, /help and /stats to you alone. If no answer shows, ask again and I’ll post it for everyone.
chat-help-guest = To play in any other chat, send { $bot } and a game’s name there.
chat-help-inline = To play in any other chat, type { $bot } there and pick a game.
chat-choose-game = What shall we play?
chat-menu-hint = With friends, you get a table and its link, and can add computers. Find players seats you with strangers. You can also add me to a group.
chat-menu-running = Your tables. Those that wait for you come first.
chat-play = ▶️ Play
chat-play-now = { $game }: play now
chat-find-players = find players
chat-with-friends = with friends
chat-open-app = 📱 Open the app
chat-rules = ❓ Rules
chat-aside = Only you will see the answer. Not there? Tap again.
chat-table-your-turn = Your turn · { $names }
chat-table-running = Continue · { $names }
chat-table-exists = There is a table here already. /board shows it.
chat-no-table = No game is running. /play opens a table.
chat-table-elsewhere = The game is in another topic. If that topic is closed or deleted, its board will appear here.
chat-board-below = The table is below.
chat-old-button = This button no longer works.

## Invitations

chat-invitation = Come and play “{ $game }” with me!
chat-to-table = Go to the table
chat-guest-seated = { $name } is now at your table: “{ $game }”.
chat-game-started = “{ $game }” has begun, and your seat is waiting.
chat-your-place-is-kept = The next game of { $game } is open. Come and take your seat!
chat-you-were-removed = The host has removed you from the table of “{ $game }”.
chat-no-seat-lobby = There is no seat for you at this table.
chat-no-seat-playing = This game has already started.
chat-no-seat-over = This game is over.
chat-no-seat-closed = This table is closed.
chat-watch = 👀 Watch
chat-see-result = 🏆 See the result
chat-new-table = Start a new table

## Settings

chat-choose-language = Which language shall we speak?
chat-settings = Group settings. Only admins can change them. “Mention” calls a player whose turn has waited; table talk is the players’ set phrases.
chat-setting-admins-1 = Admins open tables
chat-setting-admins-0 = Anyone opens tables
chat-setting-mentions-1 = Mention
chat-setting-mentions-0 = Do not mention
chat-setting-talk-1 = Show table talk
chat-setting-talk-0 = Mute it
chat-setting-pictures-1 = Result with a picture
chat-setting-pictures-0 = In words only
chat-saved = Saved.
chat-zone = Time zone: { $city }.
chat-zone-none = No time zone is set.
chat-zone-how = To set it, name a city:
chat-zone-example = Kyiv
chat-zone-unknown = I know one or two cities of each time zone. Name the capital, or the largest city that has your time:
chat-not-understood = I did not understand this:
chat-admins-only = Only admins change the group's settings. Your own language is set with /language in a private chat with me.

## Stopping

chat-stop-which = There are several tables. Which one shall I stop?
chat-stop-refused = A lobby is closed by its host or an admin. A running game takes an admin, or /stop from most of its players.
chat-stop-votes = 🛑 Votes to stop: { $votes } of { $needed }. The board’s button adds yours, or takes it back.
chat-stop-done = The table is closed. /play opens a new one.
chat-stop-elsewhere = You have no table of your own. This one, at which you sit, is in another chat. Stop it?
chat-stop-that = 🛑 Stop it
chat-you-may-sit-again = The host has let you back to the table of “{ $game }”.
chat-any-game = games
chat-guest-command = Here I can only open a table: mention me with a game’s name. Commands, /stop too, work in a private chat with me.
chat-menu-rule-sets = The rules for your next game:
chat-your-tables = Your tables: { $count }
chat-with-people = 👥 With people
