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
    ⚡ { $count ->
        [one] { $count } day
       *[other] { $count } days
    } in a row
chat-daily-share-title = 🗓 { $game } · deal of the day, { $date }
chat-daily-share-won = 🏆 Me 1, robots 0. My score: { $score }
chat-daily-share-lost = 🤖 The robots take this one. My score: { $score }
chat-daily-share-dare = Same cards, one try. Can you beat that?
