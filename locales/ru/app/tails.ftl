app-tails-your-look = Ваш цвет
app-tails-score =
    { $count ->
        [one] { $count } огонёк
        [few] { $count } огонька
       *[other] { $count } огоньков
    }
app-tails-order = Автопас
app-tails-order-text = Мы будем пасовать за вас, когда ставить нечего. Соперники могут заметить быстрые пасы и догадаться, что у вас на руке.

app-tails-hint = Кто выиграет числом вашего стража, тот украдёт костёр.
app-tails-do-guard = Выберите стража для первого костра
app-tails-do-pick =
    { $count ->
        [one] Выберите { $count } карту для охоты
        [few] Выберите { $count } карты для охоты
       *[other] Выберите { $count } карт для охоты
    }
app-tails-do-bid = Ваш ход: ставьте карту или пасуйте
app-tails-do-pass = Ваш ход: ставить нечего, только пас
app-tails-picked = Выбрано { $count } из { $size }
app-tails-hand-full = Карт уже достаточно. Нажмите на выбранную, чтобы вернуть её.
app-tails-no-cards = Карт для этой охоты не осталось
app-tails-pass = Пас

app-tails-joker = Джокер «+1»
app-tails-card-guarding = страж
app-tails-card-resting = отдыхает
app-tails-card-steals = крадёт { $count }
app-tails-steals = Украдёт { app-tails-score }
app-tails-resting = отдых: { $cards }
app-tails-pile = Костёр: { app-tails-score }, страж { $guard }
app-tails-prize = На кону
app-tails-opening = Начальная ставка
app-tails-next-bid = Следующая ставка
app-tails-leader = Первый игрок
app-tails-leads = ведёт: { $value }
app-tails-reserve = Резерв Плута

app-tails-guards-set = Стражи заступают на пост
app-tails-guards-clash = Стражи совпали. Ещё раз: { $names }
app-tails-bid = { $name } ставит { $value }
app-tails-bid-joker = { $name } ставит джокера как { $value }
app-tails-passed = { $name } пасует
app-tails-trickster-drew = Плут открывает { $card }
app-tails-opening-moved = Ставок нет. Начальная теперь { $opening }
app-tails-won = { $name } выигрывает раунд { $round }: { app-tails-score }
app-tails-stolen = …и крадёт { app-tails-score } ({ $names })
app-tails-iguana-kept = Раунд { $round }: карта остаётся у игуаны
