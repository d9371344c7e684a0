app-tails-your-look = Ваш цвет
app-tails-score =
    { $count ->
        [one] { $count } огонёк
        [few] { $count } огонька
       *[other] { $count } огоньков
    }
app-tails-order = Автопас
app-tails-order-text = Мы будем пасовать за вас, когда ставить нечего. Соперники могут заметить быстрые пасы и догадаться, что у вас на руке.

app-tails-hint = Кто выиграет раунд числом со щита, тот украдёт костёр.
app-tails-do-guard = Выберите стража для первого костра
app-tails-do-pick =
    { $count ->
        [one] Выберите { $count } карту для охоты
        [few] Выберите { $count } карты для охоты
       *[other] Выберите { $count } карт для охоты
    }
app-tails-do-bid = Поставьте { $needed } или выше либо спасуйте
app-tails-do-pass = Вам нечего поставить, спасуйте
app-tails-picked = Выбрано { $count } из { $size }
app-tails-hand-full = Карт уже достаточно. Нажмите на выбранную, чтобы вернуть её.
app-tails-no-cards = Карт для этой охоты не осталось
app-tails-confirm = Готово
app-tails-pass = Пас
app-tails-plan-hint = Пока ждёте, выберите карту: поставим её, когда подойдёт
app-tails-plan-pass = Пас до конца
app-tails-plan-passing = Пасуем, пока не подойдёт ваша карта
app-tails-planned = когда подойдёт

app-tails-joker = Джокер «+1»
app-tails-joker-as = Джокер как { $value }
app-tails-steals = Украдёт { app-tails-score }. Под угрозой: { $name }
app-tails-resting = В этом раунде отдыхают: { $cards }
app-tails-pile = Костёр: { app-tails-score }, страж { $guard }
app-tails-prize = Приз
app-tails-leader = Первый игрок
app-tails-reserve = Резерв: { $count }
app-tails-reserve-top = Верхняя карта резерва: { $card }
app-tails-hand = Карт на руке: { $count }
app-tails-open-hand = На руке: { $cards }
app-tails-iguana = Карта игуаны: начальная ставка { $opening }, приз — { app-tails-score }
app-tails-takes = выигрывает
app-tails-and-steals = и крадёт

app-tails-guards-set = Стражи заступают на пост
app-tails-guards-clash = Стражи совпали. Выбирают снова: { $names }
app-tails-bid = { $name } ставит { $value }
app-tails-bid-joker = { $name } ставит джокера как { $value }
app-tails-passed =
    { $count ->
        [one] { $names } пасует
       *[other] Пасуют: { $names }
    }
app-tails-trickster-drew = Плут открывает { $card }
app-tails-opening-moved = Ставок нет. Начальная ставка теперь { $opening }
app-tails-won = { $name } выигрывает раунд { $round } ({ $card }): { app-tails-score }
app-tails-stolen = { $victim } теряет { app-tails-score }: костёр крадёт { $name }
app-tails-iguana-kept = Раунд { $round }: карта остаётся у игуаны

app-tails-goal = Соберите больше всех огоньков за 9 раундов
app-tails-advice-guard = Выберите стража для костра. Стражем не ходят, так что отдайте карту, которой не жалко.
app-tails-advice-pick = Выберите 3 карты для ставок. Выиграете числом с чужого щита — украдёте костёр.
app-tails-advice-hunt = Поставьте карту или спасуйте. Последняя ставка берёт приз, а перебитая карта отдыхает один раунд.
app-tails-do-exact = Поставьте ровно { $needed } или спасуйте
app-tails-do-joker = Поставьте джокера или спасуйте
app-tails-do-guard-again = У соперника такой же страж. Выберите другого
app-tails-flames-gone = Эти огоньки уходят из игры
app-tails-trickster-text = Он не может победить. Огоньки, которые он забирает, уходят из игры
