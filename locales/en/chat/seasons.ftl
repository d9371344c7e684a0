chat-season = 🏅 Season
chat-season-title = 🏅 Season of { $month } · { $game }
chat-season-row = { $name } · { $whole }.{ $tenth } · won { $won } of { $played }
chat-season-own = { $name }: place { $place } of { $of }.
chat-season-unplaced = { $name }: no place yet. It takes one game here with another person, played from its start.
chat-season-empty = Nobody has a place yet. Games here between two or more people count: /play.
chat-season-how = Your score is 100 × duels won ÷ (duels + 10), where a game is a duel with each rival, and the same rival counts for less each time: n duels as 4n ÷ (n + 3).
chat-season-busy = This chat has had many requests. Tap again in a minute.
chat-season-winner = 🏅 { $name } is now in place { $place } this season.
chat-season-ended =
    🏆 The season is over! { $count ->
        [1] Meet its champion
       *[other] Meet the champions
    }
chat-season-anew = A new season is on, and everybody starts from zero. /top shows the table.
chat-champions = 👑 Champions
chat-champions-none = No season has ended here yet.
chat-champions-how = Whoever leads a game’s table when the month ends (UTC) is its champion.
chat-champions-earlier = Earlier ›
chat-champions-later = ‹ Later
chat-season-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
