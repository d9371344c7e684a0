app-close = Close
app-cancel = Cancel
app-back = Back
app-home = Home
app-retry = Try again
app-language = Language

app-outside-title = This game lives in Telegram
app-outside-text = Open our bot to play with friends or against computers.
app-expired-title = Please open the app again
app-expired-text = It has been open for over a day, so your sign-in has run out. Your games are safe, and you can also play on in the chat.
app-invalid-title = We could not sign you in
app-invalid-text = Close the app and open it again from the bot.
app-too-old = To play here, update iOS to 15.4 or later, or update Android System WebView and Chrome. You can also play in the chat with the bot.
app-offline-title = No connection
app-offline-text = We cannot reach the server. Check your connection.
app-open-bot = Open the bot
app-open-board = Open this table in the chat
app-close-app = Close the app
app-connecting = Opening the table…
app-reconnecting = Reconnecting…
app-move-held = Reconnecting… Your move is not made yet
app-missing-title = There is no such table
app-missing-text = The link may be incomplete, or the game ended long ago.
app-forbidden-title = This table is for its players alone
app-closed-title = This table is closed
app-closed-text = It was stopped, or stood idle for too long.
app-removed-title = The host has removed you from this table
app-removed-text = You can open a table of your own.
app-late-lobby = All seats are taken
app-late-playing = This game has already begun
app-late-over = This game is over
app-late-text = Have a look, or open a table of your own.
app-watch = Watch
app-see-result = See the result
app-new-table = New table

app-play-now = Play now
app-play-on = Continue the game
app-against-computers = against computers
app-find-players = Find players
app-people-waiting = { $count } waiting
app-play-computers = Play against computers
app-rivals = Other rivals
app-how-to-play = How to play
app-ladder-step = Step { $step } of { $steps } · { $name }
app-ladder-at-top = 👑 The top is yours · { $name }
app-daily = Deal of the day
app-daily-new = The same cards for everybody
app-daily-keep-streak = Streak: { $streak }. Keep it up!
app-daily-playing = Your game is waiting
app-daily-over = Done for today
app-daily-place = Place { $place } of { $of } today
app-review = Review
app-back-to-review = Back to the review
app-uncounted = Does not count
app-play-with-friends = Play with friends
app-options = Options
app-public-rules = “Find players” goes by rule set alone, with no other options. For you that is { $name }.
app-seat-limit = { $option }: at most { $count } players.
app-quick-hunts-false = Off
app-quick-hunts-true = On
app-seats-with-computers = Players in a game against computers
app-level = Computers’ level
app-your-tables = Your tables
app-table-computers = Against computers
app-table-ladder = The ladder, step { $step }
app-table-daily = { app-daily }
app-table-retry = A retry from the review
app-table-tournament = Your tournament game
app-your-turn = Your turn
app-gathering = Gathering players
app-round = Round { $round }

app-players = Players: { $count } of { $max }
app-host = Host
app-you = you
app-computer = computer
app-add-computer = Add a computer
app-readmit = Let { $name } back
app-remove = Remove { $name }
app-pace = Time for a turn
app-leader = Leads round 1 (the oldest)
app-join = Join
app-stand-up = Leave
app-start = Start
app-host-starts = Waiting for the host to start
app-seats-kept = Seats kept for the last game’s players: { $count }
app-let-bot-write = Let the bot call me to the table
app-searching = Looking for players. Computers will take the empty seats.
app-search-ended-title = The search has stopped
app-search-ended-text = We look for players only while this screen is open, so that no game starts without you.
app-too-few = Too few players
app-too-few-text = This game needs at least { $count }. Invite a friend, or play with computers.
app-fill-and-start =
    { $count ->
        [one] Add a computer and start
       *[other] Add { $count } computers and start
    }
app-invite = Invite friends
app-invite-text = Come and play { $game } with me!
app-copy = Copy the link
app-copied = The link is copied.
app-qr = QR code
app-qr-title = Scan to join

app-round-of = Round { $round } of { $rounds }
app-watching = watching
app-time-left = Time left
app-awaited = Waiting for { $names }
app-awaited-many = Waiting for { $count } players
app-choosing = Choosing…
app-your-cards = Your cards
app-confirm = Confirm
app-chosen = Your choice is made
app-switch-on = Switch on
app-order-on = auto
app-order-in-menu = You can switch it off in the menu at any time.
app-away = A computer is playing for you
app-come-back = Take your seat back
app-paused = The game is paused
app-deserted = Paused until a player comes back
app-log = What has happened
app-event-timed-out = { $name } runs out of time
app-event-took-over = A computer now plays for { $name }
app-event-sat-in = { $name } takes over from a computer
app-event-came-back = { $name } is back

app-menu = Menu
app-pause = Pause
app-resume = Resume the game
app-leave = Leave the game
app-leave-yes = Leave
app-stop = Stop the game
app-stop-text = The game ends with no result if most of the people at the table vote for it.
app-stop-yes = Vote to stop
app-stop-withdraw = Take my vote back
app-stop-asked = { $count } of { $needed } to stop
app-stop-votes = For stopping: { $names }. Votes needed: { $needed }.
app-hash = The deal’s fingerprint
app-hash-text = It seals the deck’s order before the first move, and after the game this device checks the deal against it.
app-copy-text = Copy: { $what }
app-text-copied = Copied.
app-salt = Salt
app-deal = Deal

app-game-over = The game is over
app-you-win = You win!
app-winners =
    { $count ->
        [one] { $names } wins
       *[other] A shared win: { $names }
    }
app-nobody-wins = Nobody wins
app-winner = Winner
app-rematch = Rematch
app-join-rematch = Join the rematch
app-series =
    { $count ->
        [one] Wins after { $count } game
       *[other] Wins after { $count } games
    }
app-series-computers = Computers
app-series-others = Others

app-rules = Rules
app-log-empty = Nothing has happened yet.
app-sound = Sound
app-fast = Fast game
app-on = On
app-off = Off
app-close-table = Close the table
app-close-table-text = The table closes for everybody, and its invitation stops working.
app-close-table-yes = Yes, close it
app-share = Share
app-share-failed = The message was not sent. Try again, or copy the link.
app-not-saved = The file was not saved. Send /privacy to the bot, and it can send you all your data, games included.

app-reactions = Reactions
app-reaction-bravo = Bravo!
app-reaction-laugh = Ha-ha!
app-reaction-wow = Wow!
app-reaction-oops = Oops!
app-reaction-think = Hmm…
app-reaction-thanks = Thanks!

app-our-ruling = our ruling
app-learn = Learn in 2 minutes
app-learn-offer = New to this game?
app-tutorial = Tutorial
app-skip = Skip
app-next = Next
app-tutorial-not-yet = Read the tip first, then tap “Next”.
app-tutorial-other-move = Save that for a real game. { $task }
app-tutorial-real-only = That works only in a real game.
app-tutorial-done = You are ready to play!
app-tutorial-done-text = The rules are always one tap away, at the top of the table.
app-back-to-table = Back to the table
app-hint = Hint

app-ahead = In the lead
app-skip-to-result = Skip to the result
app-profile = Profile
app-profile-left = Left the game

app-moved-by-split = The tables have been evened out. Your seat is at this one.
app-called-back = The game is on, so back to the table. You can finish the tutorial later.
app-waits-for-next = { $name } wants a place in the next game

app-tournament = Tournament
app-tournament-round = Tournament round { $round } of { $rounds }
app-standings = Standings
app-not-sent = There was no connection, so that was not sent.
app-last-chance = Miss one more turn, and a computer takes your seat.
app-key = Key { $key }: { $what }
app-lead = In the lead: { $names }, with { $score }
app-your-score = You have { $score }
app-rules-changed = The host has changed the rules, so the tutorial starts again.
