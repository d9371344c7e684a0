app-welcome-by = { $name } invites you to a card game
app-welcome = A card game for friends
app-welcome-learn = Learn while you wait
app-welcome-learn-first = Learn to play first
app-welcome-kept = Your seat is kept, and the start brings you back.
app-learning = Learning…

app-take-over = Take a computer’s seat
app-take-over-text = You get its cards and its score. This game will not count for your rating.
app-wait-for-next = Play in the next game
app-wait-withdraw = Give up my place
app-you-wait = You have a place in the next game, and we will take you there.
app-waiting = Waiting for the next game: { $names }
app-latecomers = Latecomers may join
app-latecomers-text = A watcher can take a computer’s seat, or a place in the next game.

app-hold-tournament = Many of you? Hold a tournament

app-leave-replaced = A computer will play for you, and you can take your seat back. You place last if you are away at the end, or if more than half of your moves are made without you.
app-leave-paused = No other person is playing, so the game pauses until somebody comes back.
app-leave-played_out = No other person is still playing, so computers will finish the game at once, and you will place last.
app-leave-no_change = You are already out, so leaving does not change your place.
