## The deal of the day, wherever it is shared

chat-daily-date =
    { $day } { $month ->
        [1] січня
        [2] лютого
        [3] березня
        [4] квітня
        [5] травня
        [6] червня
        [7] липня
        [8] серпня
        [9] вересня
        [10] жовтня
        [11] листопада
       *[12] грудня
    }
chat-daily-place = Місце { $place } з { $of }
chat-daily-streak =
    ⚡ { $count ->
        [one] { $count } день
        [few] { $count } дні
       *[other] { $count } днів
    } поспіль
chat-daily-share-title = 🗓 { $game } · роздача дня, { $date }
chat-daily-share-won = 🏆 Я проти роботів — 1:0. Мій результат: { $score }
chat-daily-share-lost = 🤖 Цього разу роботи сильніші. Мій результат: { $score }
chat-daily-share-dare = Ті самі карти, одна спроба. Зможете краще?
