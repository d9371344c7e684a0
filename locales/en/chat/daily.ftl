## The deal of the day, wherever it is shared

chat-daily-date =
    { $day } { $month ->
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
    }
chat-daily-place = Place { $place } of { $of }
chat-daily-streak =
    ⚡ Streak: { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
chat-daily-share-title = 🗓 { $game } · deal of the day, { $date }
chat-daily-share-won = 🏆 Me 1, robots 0. My score: { $score }
chat-daily-share-shared = 🤝 I share the win with the robots. My score: { $score }
chat-daily-share-drawn = 🤷 Nobody wins this one. My score: { $score }
chat-daily-share-lost = 🤖 The robots take this one. My score: { $score }
chat-daily-share-dare = Same cards, one try. Can you beat that?

## /daily

chat-daily-key = 🗓 Deal of the day
chat-daily-title = 🗓 Deal of the day, { $date }
chat-daily-about = The same cards and the same hard computers for everybody. One try, no hints. A new deal comes at midnight UTC.
chat-daily-one-try = One try, no hints.
chat-daily-streak-how = A streak counts the days on which you played, in your time zone if we know it. It survives one missed day in a week.
chat-daily-play = { $game }: play
chat-daily-continue = { $game }: continue
chat-daily-result = Result
chat-daily-share = 📣 Share
chat-daily-send = Send to a chat
chat-daily-share-below = Your lines are below.
chat-daily-finishers =
    { $count ->
        [0] No results yet. Be the first!
       *[other] Results so far: { $count }
    }
chat-daily-playing = Your game is waiting for you.
chat-daily-over = Today’s try is used up.
chat-daily-score = score { $score }
chat-daily-score-out = { $score } (out)
chat-daily-in-group = 👥 { $title }: place { $place } of { $of }
chat-daily-nobody = No results here yet. Be the first!
chat-daily-group-how = Your result shows here once you have played in this group or sent /daily to it.
refusal-players_only-picture = A picture would give the deal of the day away. Share your score from /daily instead.

## Its reminder

chat-daily-remind = 🔔 Remind me every day
chat-daily-stop-reminding = 🔕 Stop reminding me
chat-daily-reminder-on = I will remind you once a day, unless you have played already.
chat-daily-reminder-off = No more reminders. /daily turns them back on.
chat-daily-reminder = 🗓 The deal of the day is waiting for you.
chat-daily-reminder-last = This is the third reminder in a row, so it is the last, unless you play. /daily turns them back on.
