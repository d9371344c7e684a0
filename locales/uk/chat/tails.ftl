## The board

chat-tails-look = 🎨 Колір
chat-tails-heading = Раунд { $round }/{ $rounds } · приз { $prize }🔥
chat-tails-guard-hint = Вартовий не грає, доки вогнище ваше. Хто виграє таким самим числом, той краде вогнище.
chat-tails-clash = Числа збіглися. Оберіть інше: { $names }
chat-tails-guard-prompt = Таємно оберіть вартового для вогнища
chat-tails-pick-prompt = Таємно оберіть 3 карти. Початкова ставка — { $opening }
chat-tails-hunt-prompt = Ходить { $name }: { $cards } чи пас
chat-tails-joker = джокер
chat-tails-joker-as = джокер як { $number }
chat-tails-legend = ⑦2: вартовий 7, вогників 2 · ⊕ джокер · 💤 відпочиває · 🎴 на руці · ⭐ остання ставка
chat-tails-legend-number = ⑦2: вартовий 7, вогників 2 · ⑦⁺ джокер як 7 · 💤 відпочиває · 🎴 на руці · ⭐ остання ставка
chat-tails-ahead = ⏩ Не ваш хід? Оберіть наперед.
chat-tails-reserve = резерв: { $card }
chat-tails-row-pass = пас
chat-tails-row-bid = ставка { $card }
chat-tails-won = Раунд { $round }: { $name } бере { $flames }🔥 картою { $card }
chat-tails-stolen = Вкрадено: { $thefts }
chat-tails-kept = Раунд { $round }: ставок немає, карта лишається в ігуани
chat-tails-pass = Пас
chat-tails-reset = ↩️ Скинути
chat-tails-order = ⏩ Автопас
chat-tails-winners =
    { $count ->
        [one] Перемагає { $names }!
       *[other] Спільна перемога: { $names }!
    }

## Private answers

chat-tails-rules-short = Таємно оберіть 3 карти й перебивайте ставки. Остання ставка бере приз і краде вогнища з таким самим вартовим. За 9 раундів зберіть найбільше вогників. Докладніше: /rules
chat-tails-rules-short-club = Таємно оберіть 3 карти й ставте рівно на 1 більше; джокер стає цим числом. Остання ставка бере приз і краде вогнища з таким вартовим. Мета — найбільше вогників. Докладніше: /rules
chat-tails-guard-chosen = Ваш вартовий — { $card }.
chat-tails-so-far = Обрано: { $cards }.
chat-tails-pick-more =
    { $count ->
        [one] Оберіть ще одну.
       *[other] Оберіть { $count } карти.
    }
chat-tails-free = Вільні: { $cards }.
chat-tails-picked = Готово: { $cards }.
chat-tails-hand = У вас: { $cards }.
chat-tails-fit = Зараз можна поставити: { $cards }.
chat-tails-none-fit = Зараз жодна не підходить.
chat-tails-steals = Карта { $card } може вкрасти { $flames }🔥.
chat-tails-bid-made = Ваша ставка: { $card }.
chat-tails-passed = Ви пасуєте.
chat-tails-hand-empty = У вас немає карт, тож я пасую за вас.
chat-tails-plan-pass = Пасую за вас до кінця цього полювання.
chat-tails-plan-bid = Поставлю за вас, щойно підійде: { $cards }.
chat-tails-plan-bid-or-pass = Поставлю за вас, щойно підійде: { $cards }. Інакше пасую.
chat-tails-order-on = Автопас: пасую за вас, коли немає чим ходити. Суперники можуть це помітити й здогадатися про ваші карти. Натисніть ще раз, щоб вимкнути.

## /rules, above the folded full text

chat-tails-rules-brief =
    1. Оберіть вартового для вогнища.
    2. Щораунду таємно оберіть три карти.
    3. По черзі { $bidding ->
       *[raise] перебивайте ставку
        [exact] ставте рівно на 1 більше†
    } або пасуйте. Джокер — остання ставка плюс один†{ $joker ->
       *[own] {"."}
        [number] ; він краде й стереже як це число†.
    }
    4. Остання ставка бере приз, краде вогнища з таким самим вартовим і стереже все це.
    5. Перебиті карти відпочивають раунд.
    Мета — найбільше вогників за 9 раундів†.
