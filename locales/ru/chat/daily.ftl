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
    ⚡ Серия: { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[other] { $count } дней
    }
chat-daily-share-title = 🗓 { $game } · раздача дня, { $date }
chat-daily-share-won = 🏆 Я против роботов — 1:0. Мой результат: { $score }
chat-daily-share-shared = 🤝 У нас с роботами общая победа. Мой результат: { $score }
chat-daily-share-drawn = 🤷 На этот раз без победителя. Мой результат: { $score }
chat-daily-share-lost = 🤖 На этот раз роботы сильнее. Мой результат: { $score }
chat-daily-share-dare = Те же карты, одна попытка. Сыграете лучше?

## /daily

chat-daily-key = 🗓 Раздача дня
chat-daily-title = 🗓 Раздача дня, { $date }
chat-daily-about = У всех одни и те же карты и сильные соперники-компьютеры. Одна попытка, без подсказок. Новая раздача — в полночь по UTC.
chat-daily-one-try = Одна попытка, без подсказок.
chat-daily-streak-how = Серия — это число дней, в которые вы играли. Дни считаются по вашему часовому поясу, если он известен. Один пропуск за семь дней серию не прерывает.
chat-daily-play = { $game }: играть
chat-daily-continue = { $game }: продолжить
chat-daily-result = Результат
chat-daily-share = 📣 Поделиться
chat-daily-send = Отправить в чат
chat-daily-share-below = Текст для отправки — ниже.
chat-daily-finishers =
    { $count ->
        [0] Результатов пока нет. Ваш может стать первым!
       *[other] Всего результатов: { $count }
    }
chat-daily-playing = Ваша игра ждёт вас.
chat-daily-over = Сегодняшняя попытка уже использована.
chat-daily-score = результат { $score }
chat-daily-score-out = { $score } (вне игры)
chat-daily-in-group = 👥 { $title }: место { $place } из { $of }
chat-daily-nobody = Здесь результатов пока нет. Ваш может стать первым!
chat-daily-group-how = Чтобы ваш результат появлялся здесь, сыграйте в этой группе или отправьте сюда /daily.
refusal-players_only-picture = Картинка раскрыла бы раздачу дня. Поделиться результатом можно через /daily.

## Its reminder

chat-daily-remind = 🔔 Напоминать каждый день
chat-daily-stop-reminding = 🔕 Не напоминать
chat-daily-reminder-on = Буду напоминать раз в день, если раздача ещё не сыграна.
chat-daily-reminder-off = Больше не буду напоминать. Включить снова: /daily.
chat-daily-reminder = 🗓 Раздача дня ждёт вас.
chat-daily-reminder-last = Это третье напоминание подряд. Если не сыграете, оно будет последним. Включить снова: /daily.
