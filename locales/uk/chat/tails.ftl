## The board

chat-tails-look = 🎨 Колір
chat-tails-heading = Раунд { $round } з { $rounds } · приз { $prize }🔥
chat-tails-goal = Зберіть найбільше вогників 🔥
chat-tails-clash = Числа збіглися. Оберіть інше: { $names }
chat-tails-guard-prompt = Таємно оберіть вартового для вогнища
chat-tails-pick-prompt = Таємно оберіть 3 карти. Початкова ставка: { $opening }
chat-tails-or-higher = { $number } і вище
chat-tails-card = карта { $card }
chat-tails-hunt-prompt = Ходить { $name }: { $cards } чи пас
chat-tails-joker = джокер
chat-tails-joker-as = джокер як { $number }
chat-tails-joker-card = джокер «+1»
chat-tails-joker-key = Джокер як { $number }
chat-tails-loot = Найбільша здобич: { $steals }.
chat-tails-would-steal = { $card } краде { $flames }🔥
chat-tails-bids = Ставки: { $bids }.
chat-tails-bid-steals = Якщо не перебити, вкраде ще { $flames }🔥.
chat-tails-guards =
    { $count ->
        [one] вартовий { $cards }
       *[other] вартові { $cards }
    }
chat-tails-resting =
    { $count ->
        [one] відпочиває { $cards }
       *[other] відпочивають { $cards }
    }
chat-tails-row-no-cards = без карт
chat-tails-reserve = резерв: { $card }
chat-tails-row-pass = пас
chat-tails-won = Раунд { $round }: { $name } бере { $flames }🔥, { $card }.
chat-tails-stolen = Вкрадені вогнища: { $thefts }.
chat-tails-kept = Раунд { $round }: ставок немає, карта лишається в ігуани.
chat-tails-advice-guard = Вартовим не ходять. Хто виграє раунд таким самим числом, той краде ваше вогнище.
chat-tails-advice-pick = Ставити можна лише ці три. Число чужого вартового краде вогнище, джокер перебиває ставку.
chat-tails-advice-hunt = Неперебита ставка бере приз. Перебита карта відпочиває раунд, а пас нічого не коштує.
chat-tails-pass = Пас
chat-tails-order = ⏩ Автопас
chat-tails-winners =
    { $count ->
        [one] Перемагає { $names }!
       *[other] Спільна перемога: { $names }!
    }

## Private answers

chat-tails-rules-short = Таємно оберіть 3 карти й перебивайте ставки. Остання ставка бере приз і краде вогнища з таким самим вартовим. За 9 раундів зберіть найбільше вогників. Докладніше: /rules
chat-tails-rules-short-club = Таємно оберіть 3 карти й ставте рівно на 1 більше; джокер стає цим числом. Остання ставка бере приз і краде вогнища з таким вартовим. Зберіть найбільше вогників. Докладніше: /rules
chat-tails-guard-chosen = Ваш вартовий — { $card }.
chat-tails-so-far = Обрано: { $cards }.
chat-tails-pick-more =
    { $count ->
        [one] Оберіть ще одну.
       *[other] Оберіть { $count } карти.
    }
chat-tails-free = Вільні: { $cards }.
chat-tails-picked = Готово: { $cards }.
chat-tails-hand = Ваші карти: { $cards }.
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
    2. Щораунду таємно обирайте три карти.
    3. По черзі { $bidding ->
       *[raise] перебивайте ставку
        [exact] ставте рівно на 1 більше†
    } або пасуйте. Джокер — остання ставка плюс один†{ $joker ->
       *[own] {"."}
        [number] ; він краде й стереже як це число†.
        [chain] ; він краде й стереже як це число і може перебити джокера†.
    }
    4. Остання ставка бере приз, краде вогнища з таким самим вартовим і стереже все це.
    5. Перебиті карти відпочивають раунд.
    Зберіть найбільше вогників за 9 раундів†.
chat-tails-flames-leave = Його вогники вибувають із гри.
