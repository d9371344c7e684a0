app-friends = Friends
app-friends-again = Again with { $names }
app-friends-play-again = Play again
app-friends-rivals = Rivals: { $names }
app-friends-pick = Pick friends
app-friends-by-link = Invite by link
app-friends-hint = Pick whom to call to { $game }. The bot sends each of them one message.
app-friends-loading = Looking for your friends…
app-friends-none = Finish a game with somebody, and they will be here. Strangers from Find players and tournaments do not count.
app-friends-call =
    { $count ->
        [1] Challenge to a game
       *[other] Call { $count } friends
    }
app-friends-score =
    Score { $ahead }:{ $behind } in { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
app-friends-games = Your games with { $name }
app-friends-ahead = you finished ahead
app-friends-level = you finished level
app-friends-behind = you finished behind
app-friends-remove = Remove from friends
app-friends-remove-text = { $name } will leave this list for good, and cannot call you any more. They are not told.
app-friends-remove-yes = Remove
app-friends-keep = Keep
app-friends-invited = You have called
app-friends-has-come = at the table
app-friends-awaited = not here yet
app-friends-send-link = The bot cannot write to everybody. If somebody does not come, send them the link.
