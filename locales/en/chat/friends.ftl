chat-command-friends = Call people you have played with
chat-friends-title = 👥 Your friends
chat-friends-none = Finish a game with somebody, and they will be here. Strangers from Find players and tournaments do not count.
chat-friends-in-private = Your friends are in our private chat: send /friends there.
chat-friends-row =
    { $name } · { $ahead }:{ $behind } in { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
chat-friends-pick = Tap those whom you want to call.
chat-friends-which-game = Pick more people, or choose the game.
chat-friends-list = 👥 Call people you have played with
chat-friends-more = More ▶️
chat-friends-again = Again with { $names }
chat-friends-call = { $name } is calling you to play { $game }.
chat-friends-sit = Sit down
chat-friends-block = 🔕 Stop calls from this person
chat-friends-blocked = This person has left your friends, and cannot call you any more. They are not told.
chat-friends-allow = Undo
chat-friends-allowed = This person is among your friends again.
chat-friends-awaited = Not here yet: { $names }. You can also send them the link yourself.
privacy-friends = People with whom you have finished a game see your name and your score against them in their list of friends, for as long as your settings are kept.
