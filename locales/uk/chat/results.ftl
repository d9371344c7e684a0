## On a board

chat-rematch-count = 🔁 Реванш ({ $come } з { $of })
chat-play-in-group = 👥 Зіграти у своїй групі
chat-replay = 🎞 Повтор
chat-series =
    🏅 Перемоги після { $count ->
        [one] { $count } гри
       *[other] { $count } ігор
    }: { $score }

## A link to a replay

chat-replay-record = У цьому файлі запис гри: роздача та всі ходи.
chat-replay-story = Гра хід за ходом, з відкритими картами.
chat-replay-not-yet = Повтор відкриється, коли гра завершиться.
chat-replay-gone = Цей повтор більше не зберігається.

## /stats

chat-stats-title = 📊 { $name }
chat-stats-counts = Зіграно: { $played } · перемог: { $won } · поспіль: { $streak } (рекорд { $best })
chat-stats-rating = Рейтинг { $rating }
chat-stats-provisional = Рейтинг { $rating }, поки що попередній
chat-stats-unrated = Рейтингу ще немає: зіграйте з іншою людиною.
chat-stats-recent = Останні ігри
chat-stats-place = місце { $place } з { $seats }
chat-stats-left = вихід із гри
chat-stats-replay = повтор
chat-stats-none = Завершених ігор ще немає. Відкрити стіл: /play.
chat-stats-anonymous = Надішліть /stats від свого імені, щоб побачити свої результати.

## /top

chat-top-all-time = 🏛 За весь час
chat-top-row =
    { $name } · { $count ->
        [one] { $count } бал
        [few] { $count } бали
       *[other] { $count } балів
    } · перемог: { $won } з { $played }
chat-top-how = Ви отримуєте бал за кожну людину, яку ви випередили.
chat-top-in-groups = У кожної групи своя ліга: надішліть /top там. Ваші власні результати: /stats.

## Why a game has no winner

chat-nobody-scored = У всіх нуль, тож переможця немає.
chat-leavers-cannot-win = Переможця немає: хто вийшов із гри, перемогти не може.
