app-tails-your-look = Ваш колір
app-tails-score =
    { $count ->
        [one] { $count } вогник
        [few] { $count } вогники
       *[other] { $count } вогників
    }
app-tails-order = Автопас
app-tails-order-text = Ми пасуватимемо за вас, коли немає чим ходити. Суперники можуть помітити швидкі паси й здогадатися, що у вас на руці.

app-tails-hint = Хто виграє числом на щиті вартового, той краде вогнище.
app-tails-do-guard = Оберіть вартового для першого вогнища
app-tails-do-pick =
    { $count ->
        [one] Оберіть { $count } карту для полювання
        [few] Оберіть { $count } карти для полювання
       *[other] Оберіть { $count } карт для полювання
    }
app-tails-do-bid = Ваш хід: ставте карту або пасуйте
app-tails-do-pass = Ваш хід: карти для ставки немає, лише пас
app-tails-picked = Обрано { $count } з { $size }
app-tails-hand-full = Карт уже досить. Торкніться обраної, щоб повернути її.
app-tails-no-cards = Карт для цього полювання не лишилося
app-tails-confirm = Готово
app-tails-pass = Пас
app-tails-plan-hint = Оберіть карту: поставимо, щойно підійде
app-tails-plan-pass = Пас до кінця
app-tails-plan-passing = Пасуємо, доки не підійде обрана карта
app-tails-planned = щойно підійде

app-tails-joker = Джокер «+1»
app-tails-joker-as = Джокер як { $value }
app-tails-card-steals = вкраде
app-tails-steals = Вкраде { app-tails-score } ({ $name })
app-tails-threat = Вкраде { app-tails-score }
app-tails-resting = відпочинок: { $cards }
app-tails-pile = Вогнище: { app-tails-score }, вартовий { $guard }
app-tails-prize = На кону
app-tails-opening = Початкова ставка
app-tails-leader = Перший гравець
app-tails-reserve = Резерв: { $count }
app-tails-card-needs = треба { $next }
app-tails-card-fault =
    { $fault ->
        [guarding] вартовий
        [resting] спочиває
        [too_low] замало
        [not_exact] не те число
        [guard_taken] зайнято
       *[other] не можна
    }
app-tails-reserve-top = Верхня карта резерву: { $card }
app-tails-hand = Карт на руці: { $count }
app-tails-open-hand = На руці: { $cards }
app-tails-last-bid = Ставка
app-tails-iguana = Карта ігуани: початкова ставка { $opening }, на кону { app-tails-score }
app-tails-takes = виграє
app-tails-and-steals = і краде
app-tails-to-beat = Перебити: { $next }
app-tails-joker-beats = Переб’є лише джокер
app-tails-unbeatable = Не перебити
app-tails-hint-pick = Перша ставка: { $opening }. Остання забирає вогники.

app-tails-guards-set = Вартові стають на варту
app-tails-guards-clash = Вартові збіглися. Ще раз: { $names }
app-tails-bid = { $name } ставить { $value }
app-tails-bid-joker = { $name } ставить джокера як { $value }
app-tails-passed =
    { $count ->
        [one] { $names } пасує
       *[other] Пасують: { $names }
    }
app-tails-trickster-drew = Пройдисвіт відкриває { $card }
app-tails-opening-moved = Ставок немає. Початкова тепер { $opening }
app-tails-won = { $name } виграє раунд { $round } ({ $card }): { app-tails-score }
app-tails-stolen = { $name } краде { app-tails-score } ({ $names })
app-tails-iguana-kept = Раунд { $round }: карта лишається в ігуани

app-tails-goal = Мета: найбільше вогників за 9 раундів
app-tails-advice-guard = Вартовим не можна грати, тож оберіть число, без якого обійдетеся.
app-tails-advice-pick = Ставити можна лише обрані карти. Число чужого вартового може вкрасти вогнище.
app-tails-advice-hunt = Ставка, яку ніхто не переб’є, бере приз. Перебита карта раунд відпочиває.
