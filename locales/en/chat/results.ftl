## On a board

chat-rematch-count = 🔁 Rematch ({ $come } of { $of })
chat-play-in-group = 👥 Play this in your group
chat-replay = 🎞 Replay
chat-series =
    🏅 Wins after { $count ->
        [one] { $count } game
       *[other] { $count } games
    }: { $score }

## A link to a replay

chat-replay-record = This file is the game’s record: the deal and every move.
chat-replay-story = The game move by move, with all cards face up.
chat-replay-not-yet = The replay opens when the game is over.
chat-replay-gone = This replay is no longer kept.

## /stats

chat-stats-title = 📊 { $name }
chat-stats-counts = Played { $played } · won { $won } · streak { $streak } (best { $best })
chat-stats-rating = Rating { $rating }
chat-stats-provisional = Rating { $rating }, still settling
chat-stats-unrated = No rating yet: play with another person.
chat-stats-recent = Recent games
chat-stats-place = place { $place } of { $seats }
chat-stats-left = left the game
chat-stats-replay = replay
chat-stats-none = No finished games yet. /play opens a table.
chat-stats-anonymous = Send /stats under your own name to see your results.

## /top

chat-top-all-time = 🏛 All time
chat-top-row =
    { $name } · { $count ->
        [one] { $count } point
       *[other] { $count } points
    } · won { $won } of { $played }
chat-top-how = A point for each person you finish ahead of.
chat-top-in-groups = Each group has a league of its own: send /top there. /stats shows your own results.

## Why a game has no winner

chat-nobody-scored = Nobody scored, so nobody wins.
chat-leavers-cannot-win = Nobody wins: whoever leaves a game cannot win it.
