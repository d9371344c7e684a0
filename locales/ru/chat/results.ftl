## On a board

chat-rematch-count = 🔁 Реванш ({ $come } из { $of })
chat-play-in-group = 👥 Сыграть в своей группе
chat-replay = 🎞 Повтор
chat-series =
    🏅 Победы за { $count ->
        [one] { $count } игру
        [few] { $count } игры
       *[other] { $count } игр
    }: { $score }

## A link to a replay

chat-replay-record = В этом файле запись игры: раздача и все ходы.
chat-replay-story = Игра ход за ходом, с открытыми картами.
chat-replay-not-yet = Повтор откроется, когда игра закончится.
chat-replay-gone = Этот повтор больше не хранится.

## /stats

chat-stats-title = 📊 { $name }
chat-stats-counts = Сыграно: { $played } · побед: { $won } · серия: { $streak } (рекорд { $best })
chat-stats-rating = Рейтинг { $rating }
chat-stats-provisional = Рейтинг { $rating }, пока предварительный
chat-stats-unrated = Рейтинга пока нет: сыграйте с другим человеком.
chat-stats-recent = Последние игры
chat-stats-place = место { $place } из { $seats }
chat-stats-left = выход из игры
chat-stats-replay = повтор
chat-stats-none = Законченных игр пока нет. Открыть стол: /play.
chat-stats-anonymous = Отправьте /stats от своего имени, чтобы увидеть свои результаты.

## /top

chat-top-all-time = 🏛 За всё время
chat-top-row =
    { $name } · { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[other] { $count } очков
    } · побед: { $won } из { $played }
chat-top-how = За каждого человека, которого вы опередили, даётся очко.
chat-top-in-groups = У каждой группы своя лига: отправьте /top там. Ваши собственные результаты: /stats.

## Why a game has no winner

chat-nobody-scored = Никто ничего не набрал, поэтому победителя нет.
chat-leavers-cannot-win = Победителя нет: кто вышел из игры, победить не может.
