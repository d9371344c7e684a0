app-tails-your-look = Ваш цвет
app-tails-score =
    { $count ->
        [one] { $count } огонёк
        [few] { $count } огонька
       *[other] { $count } огоньков
    }
app-tails-order = Автопас
app-tails-order-text = Мы будем пасовать за вас, когда ставить нечего. Соперники могут заметить быстрые пасы и догадаться, что у вас на руке.

app-tails-hint = Кто выиграет числом на щите стража, тот украдёт костёр.
app-tails-do-guard = Выберите стража для первого костра
app-tails-do-pick =
    { $count ->
        [one] Выберите { $count } карту для охоты
        [few] Выберите { $count } карты для охоты
       *[other] Выберите { $count } карт для охоты
    }
app-tails-do-bid = Ваш ход: ставьте карту или пасуйте
app-tails-do-pass = Ваш ход: ставить нечего, только пас
app-tails-picked = Выбрано { $count } из { $size }
app-tails-hand-full = Карт уже достаточно. Нажмите на выбранную, чтобы вернуть её.
app-tails-no-cards = Карт для этой охоты не осталось
app-tails-confirm = Готово
app-tails-pass = Пас
app-tails-plan-hint = Выберите карту: поставим, когда подойдёт
app-tails-plan-pass = Пас до конца
app-tails-plan-passing = Пасуем, пока не подойдёт выбранная карта
app-tails-planned = когда подойдёт

app-tails-joker = Джокер «+1»
app-tails-joker-as = Джокер как { $value }
app-tails-card-steals = украдёт
app-tails-steals = Украдёт { app-tails-score } ({ $name })
app-tails-threat = Украдёт { app-tails-score }
app-tails-resting = отдых: { $cards }
app-tails-pile = Костёр: { app-tails-score }, страж { $guard }
app-tails-prize = На кону
app-tails-opening = Начальная ставка
app-tails-leader = Первый игрок
app-tails-reserve = Резерв: { $count }
app-tails-card-needs = нужно { $next }
app-tails-card-fault =
    { $fault ->
        [guarding] страж
        [resting] отдых
        [too_low] мало
        [not_exact] не то число
        [guard_taken] занято
       *[other] нельзя
    }
app-tails-reserve-top = Верхняя карта резерва: { $card }
app-tails-hand = Карт на руке: { $count }
app-tails-open-hand = На руке: { $cards }
app-tails-last-bid = Ставка
app-tails-iguana = Карта игуаны: начальная ставка { $opening }, на кону { app-tails-score }
app-tails-takes = выигрывает
app-tails-and-steals = и крадёт
app-tails-to-beat = Перебить: { $next }
app-tails-joker-beats = Перебьёт лишь джокер
app-tails-unbeatable = Не перебить
app-tails-hint-pick = Первая ставка: { $opening }. Последняя забирает огоньки.

app-tails-guards-set = Стражи заступают на пост
app-tails-guards-clash = Стражи совпали. Ещё раз: { $names }
app-tails-bid = { $name } ставит { $value }
app-tails-bid-joker = { $name } ставит джокера как { $value }
app-tails-passed =
    { $count ->
        [one] { $names } пасует
       *[other] Пасуют: { $names }
    }
app-tails-trickster-drew = Плут открывает { $card }
app-tails-opening-moved = Ставок нет. Начальная теперь { $opening }
app-tails-won = { $name } выигрывает раунд { $round } ({ $card }): { app-tails-score }
app-tails-stolen = { $name } крадёт { app-tails-score } ({ $names })
app-tails-iguana-kept = Раунд { $round }: карта остаётся у игуаны

app-tails-goal = Цель: больше всех огоньков за 9 раундов
app-tails-advice-guard = Стражем нельзя играть, так что выберите число, без которого обойдётесь.
app-tails-advice-pick = Ставить можно только выбранные карты. Число чужого стража может украсть костёр.
app-tails-advice-hunt = Ставка, которую не перебьют, берёт приз. Перебитая карта раунд отдыхает.
