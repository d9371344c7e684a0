## The deal of the day, wherever it is shared

chat-daily-date =
    { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }
chat-daily-place = Место { $place } из { $of }
chat-daily-streak =
    ⚡ { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[other] { $count } дней
    } подряд
chat-daily-share-title = 🗓 { $game } · раздача дня, { $date }
chat-daily-share-won = 🏆 Я против роботов — 1:0. Мой результат: { $score }
chat-daily-share-lost = 🤖 На этот раз роботы сильнее. Мой результат: { $score }
chat-daily-share-dare = Те же карты, одна попытка. Сможете лучше?
