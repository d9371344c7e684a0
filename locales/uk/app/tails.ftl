app-tails-your-look = Ваш колір
app-tails-score =
    { $count ->
        [one] { $count } вогник
        [few] { $count } вогники
       *[other] { $count } вогників
    }
app-tails-order = Автопас
app-tails-order-text = Ми пасуватимемо за вас, коли вам немає чим ходити. Суперники можуть помітити швидкі паси й здогадатися, які у вас карти.

app-tails-hint = Виграйте числом зі щита вартового — і вкрадете вогнище.
app-tails-do-guard = Оберіть вартового для першого вогнища
app-tails-do-pick =
    { $count ->
        [one] Оберіть { $count } карту для полювання
        [few] Оберіть { $count } карти для полювання
       *[other] Оберіть { $count } карт для полювання
    }
app-tails-do-bid = Поставте { $needed } чи більше або спасуйте
app-tails-do-pass = Немає чим ходити, тож спасуйте
app-tails-picked = Обрано { $count } з { $size }
app-tails-hand-full = Карт уже досить. Торкніться обраної, щоб повернути її.
app-tails-no-cards = Карт для цього полювання не лишилося
app-tails-confirm = Готово
app-tails-pass = Пас
app-tails-plan-hint = Поки чекаєте, оберіть карту: поставимо її, щойно підійде
app-tails-plan-pass = Пас до кінця
app-tails-plan-passing = Пасуємо, доки не підійде обрана карта
app-tails-planned = щойно підійде

app-tails-joker = Джокер «+1»
app-tails-joker-as = Джокер як { $value }
app-tails-steals = Може вкрасти { app-tails-score }. Хто втратить вогнище: { $name }
app-tails-resting = У цьому раунді відпочивають: { $cards }
app-tails-pile = Вогнище: { app-tails-score }, вартовий { $guard }
app-tails-prize = Приз
app-tails-leader = Перший гравець
app-tails-reserve = Резерв: { $count }
app-tails-reserve-top = Верхня карта резерву: { $card }
app-tails-hand = Карт на руці: { $count }
app-tails-open-hand = На руці: { $cards }
app-tails-iguana = Карта ігуани: початкова ставка { $opening }, приз — { app-tails-score }
app-tails-takes = виграє
app-tails-and-steals = і краде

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
app-tails-opening-moved = Усі пасують. Початкова ставка — { $opening }
app-tails-won = { $name } виграє раунд { $round } ({ $card }): { app-tails-score }
app-tails-stolen = { $victim } втрачає { app-tails-score }: вогнище краде { $name }
app-tails-iguana-kept = Раунд { $round }: карта лишається в ігуани

app-tails-goal = Зберіть найбільше вогників за 9 раундів
app-tails-advice-guard = Оберіть вартового для вогнища. Ним не можна грати, тож віддайте карту, якої не шкода.
app-tails-advice-pick = Оберіть 3 карти для ставок. Виграєте числом із чужого щита — вкрадете вогнище.
app-tails-advice-hunt = Поставте карту або спасуйте. Остання ставка бере приз, а перебита карта відпочиває раунд.
app-tails-do-exact = Поставте рівно { $needed } або спасуйте
app-tails-do-joker = Поставте джокера або спасуйте
app-tails-do-guard-again = Такого вартового вже обрано. Оберіть іншого
app-tails-flames-gone = Ці вогники вибувають із гри
app-tails-trickster-text = Він не може перемогти. Вогники, які він забирає, вибувають із гри
