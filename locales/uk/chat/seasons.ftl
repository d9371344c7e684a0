chat-season = 🏅 Сезон
chat-season-title = 🏅 Сезон: { $month } · { $game }
chat-season-row = { $name } · { $whole },{ $tenth } · перемог: { $won } з { $played }
chat-season-own = { $name }: місце { $place } з { $of }.
chat-season-unplaced = { $name }: місця ще немає. Щоб його здобути, зіграйте тут з іншою людиною одну гру від самого початку.
chat-season-empty = Ігор ще немає. Таблиця з’явиться після першої гри в цій групі, де буде принаймні двоє людей: /play.
chat-season-how = Гра дає від 0 до 100 балів залежно від того, яку частину людей ви випередили. Рахунок: сума ÷ (кількість ігор + { $extra }).
chat-season-busy = У цьому чаті забагато запитів. Натисніть ще раз за хвилину.
chat-season-winner = 🏅 У сезоні { $name } тепер на { $place } місці.
chat-season-ended =
    🏆 Сезон завершено! { $count ->
        [1] Титул здобуває
       *[other] Титули здобувають
    }
chat-season-anew = Триває новий сезон, усі починають з нуля. Таблиця: /top.
chat-champions = 👑 Чемпіони
chat-champions-none = Тут ще не завершився жоден сезон.
chat-champions-how = Титул здобуває той, хто очолює таблицю гри наприкінці місяця (UTC).
chat-champions-earlier = Раніше ›
chat-champions-later = ‹ Пізніше
chat-season-month =
    { $month ->
        [1] січень
        [2] лютий
        [3] березень
        [4] квітень
        [5] травень
        [6] червень
        [7] липень
        [8] серпень
        [9] вересень
        [10] жовтень
        [11] листопад
       *[12] грудень
    } { $year }
