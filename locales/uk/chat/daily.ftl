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
    ⚡ Серія: { $count ->
        [one] { $count } день
        [few] { $count } дні
       *[other] { $count } днів
    }
chat-daily-share-title = 🗓 { $game } · роздача дня, { $date }
chat-daily-share-won = 🏆 Я проти комп’ютерів — 1:0. Мій результат: { $score }
chat-daily-share-shared = 🤝 У нас з комп’ютерами спільна перемога. Мій результат: { $score }
chat-daily-share-drawn = 🤷 Цього разу без переможця. Мій результат: { $score }
chat-daily-share-lost = 🤖 Цього разу комп’ютери сильніші. Мій результат: { $score }
chat-daily-share-dare = Ті самі карти, одна спроба. Зможете краще?

## /daily

chat-daily-key = 🗓 Роздача дня
chat-daily-title = 🗓 Роздача дня, { $date }
chat-daily-about = У всіх ті самі карти й ті самі сильні комп’ютери. Одна спроба, без підказок. Нова роздача — опівночі за UTC.
chat-daily-one-try = Одна спроба, без підказок.
chat-daily-streak-how = Серія — це дні, коли ви грали, за вашим часовим поясом, якщо він нам відомий. Один пропуск за сім днів її не перериває.
chat-daily-play = { $game }: грати
chat-daily-continue = { $game }: продовжити
chat-daily-result = Результат
chat-daily-share = 📣 Поділитися
chat-daily-send = Надіслати в чат
chat-daily-share-below = Текст для надсилання — нижче.
chat-daily-finishers =
    { $count ->
        [0] Результатів ще немає. Ваш може стати першим!
       *[other] Усього результатів: { $count }
    }
chat-daily-playing = Ваша гра чекає на вас.
chat-daily-over = Сьогоднішню спробу вже використано.
chat-daily-score = результат { $score }
chat-daily-score-out = { $score } (поза грою)
chat-daily-in-group = 👥 { $title }: місце { $place } з { $of }
chat-daily-nobody = Тут результатів ще немає. Ваш може стати першим!
chat-daily-group-how = Щоб ваш результат з’являвся тут, зіграйте в цій групі або надішліть сюди /daily.
refusal-players_only-picture = Картинка розкрила б роздачу дня. Поділитися результатом можна через /daily.

## Its reminder

chat-daily-remind = 🔔 Нагадувати щодня
chat-daily-stop-reminding = 🔕 Не нагадувати
chat-daily-reminder-on = Нагадуватиму раз на день, якщо роздачу ще не зіграно.
chat-daily-reminder-off = Більше не нагадуватиму. Увімкнути знову: /daily.
chat-daily-reminder = 🗓 Роздача дня чекає на вас.
chat-daily-reminder-last = Це третє нагадування поспіль. Якщо не зіграєте, воно буде останнім. Увімкнути знову: /daily.
