chat-season = 🏅 Сезон
chat-season-title = 🏅 Сезон: { $month } · { $game }
chat-season-row = { $name } · { $whole },{ $tenth } · побед: { $won } из { $played }
chat-season-own = { $name }: место { $place } из { $of }.
chat-season-unplaced = { $name }: места пока нет. Чтобы попасть в таблицу, сыграйте здесь с другим человеком одну игру с самого начала.
chat-season-empty = Игр пока нет. Таблица появится после первой игры в этой группе, где будет хотя бы два человека: /play.
chat-season-how = Игра даёт от 0 до 100 очков: чем больше людей вы опередили, тем больше. Счёт: сумма ÷ (число игр + { $extra }).
chat-season-busy = В этом чате слишком много запросов. Нажмите ещё раз через минуту.
chat-season-winner = 🏅 В сезоне { $name } теперь на { $place }-м месте.
chat-season-ended =
    🏆 Сезон завершён! { $count ->
        [1] Титул получает
       *[other] Титулы получают
    }
chat-season-anew = Идёт новый сезон, все начинают с нуля. Таблица: /top.
chat-champions = 👑 Чемпионы
chat-champions-none = Здесь ещё не завершился ни один сезон.
chat-champions-how = Титул получает тот, кто возглавляет таблицу игры в конце месяца (UTC).
chat-champions-earlier = Раньше ›
chat-champions-later = ‹ Позже
chat-season-month =
    { $month ->
        [1] январь
        [2] февраль
        [3] март
        [4] апрель
        [5] май
        [6] июнь
        [7] июль
        [8] август
        [9] сентябрь
        [10] октябрь
        [11] ноябрь
       *[12] декабрь
    } { $year }
