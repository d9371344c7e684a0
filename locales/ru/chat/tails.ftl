## The board

chat-tails-look = 🎨 Цвет
chat-tails-heading = Раунд { $round } из { $rounds } · приз { $prize }🔥
chat-tails-goal = Соберите больше всех огоньков 🔥
chat-tails-clash = Числа совпали. Выберите другое: { $names }
chat-tails-guard-prompt = Тайно выберите стража для костра
chat-tails-pick-prompt = Тайно выберите 3 карты. Начальная ставка: { $opening }
chat-tails-or-higher = { $number } и выше
chat-tails-card = карта { $card }
chat-tails-hunt-prompt = Ходит { $name }: { $cards } либо пас
chat-tails-joker = джокер
chat-tails-joker-as = джокер как { $number }
chat-tails-joker-card = джокер «+1»
chat-tails-joker-key = Джокер как { $number }
chat-tails-loot = Лучшая добыча: { $steals }.
chat-tails-would-steal = { $card } крадёт { $flames }🔥
chat-tails-bids = Ставки: { $bids }.
chat-tails-bid-steals = Если не перебить, украдёт ещё { $flames }🔥.
chat-tails-guards =
    { $count ->
        [one] страж { $cards }
       *[other] стражи { $cards }
    }
chat-tails-resting =
    { $count ->
        [one] отдыхает { $cards }
       *[other] отдыхают { $cards }
    }
chat-tails-row-no-cards = без карт
chat-tails-reserve = резерв: { $card }
chat-tails-row-pass = пас
chat-tails-won = Раунд { $round }: { $name } берёт { $flames }🔥 ({ $card }).
chat-tails-stolen = Украдено у соперников: { $thefts }.
chat-tails-kept = Раунд { $round }: ставок нет, карта остаётся у игуаны.
chat-tails-advice-guard = Стражем не ходят. Кто выиграет раунд таким же числом, тот украдёт ваш костёр.
chat-tails-advice-pick = Ставить можно только их. Числом чужого стража крадут костёр, джокер «+1» перебивает ставку.
chat-tails-advice-hunt = Последняя ставка берёт приз. Перебитая карта отдыхает раунд, а пас ничего не стоит.
chat-tails-pass = Пас
chat-tails-order = ⏩ Автопас
chat-tails-winners =
    { $count ->
        [one] Побеждает { $names }!
       *[other] Общая победа: { $names }!
    }

## Private answers

chat-tails-rules-short = Тайно выберите 3 карты и перебивайте ставки. Последняя ставка берёт приз и крадёт костры с таким же стражем. За 9 раундов соберите больше всех огоньков. Подробнее: /rules
chat-tails-rules-short-club = Тайно выберите 3 карты и ставьте ровно на 1 больше; джокер станет этим числом. Последняя ставка берёт приз и крадёт костры с таким стражем. Соберите больше всех огоньков. Подробнее: /rules
chat-tails-guard-chosen = Ваш страж — { $card }.
chat-tails-so-far = Выбрано: { $cards }.
chat-tails-pick-more =
    { $count ->
        [one] Выберите ещё одну.
       *[other] Выберите { $count } карты.
    }
chat-tails-free = Свободны: { $cards }.
chat-tails-picked = Готово: { $cards }.
chat-tails-hand = На руке: { $cards }.
chat-tails-fit = Сейчас можно поставить: { $cards }.
chat-tails-none-fit = Сейчас ни одна карта не подходит.
chat-tails-steals = Карта { $card } может украсть { $flames }🔥.
chat-tails-bid-made = Ваша ставка: { $card }.
chat-tails-passed = Вы пасуете.
chat-tails-hand-empty = У вас нет карт, поэтому я пасую за вас.
chat-tails-plan-pass = Пасую за вас до конца этой охоты.
chat-tails-plan-bid = Поставлю за вас, как только подойдёт: { $cards }.
chat-tails-plan-bid-or-pass = Поставлю за вас, как только подойдёт: { $cards }. Иначе пасую.
chat-tails-order-on = Автопас: пасую за вас, когда нечего ставить. Соперники могут это заметить и догадаться о ваших картах. Нажмите ещё раз, чтобы выключить.

## /rules, above the folded full text

chat-tails-rules-brief =
    1. Выберите стража для костра.
    2. В каждом раунде тайно выберите три карты.
    3. По очереди { $bidding ->
       *[raise] перебивайте ставку
        [exact] ставьте ровно на 1 больше†
    } или пасуйте. Джокер — последняя ставка плюс один†{ $joker ->
       *[own] {"."}
        [number] ; он крадёт и стережёт как это число†.
        [chain] ; он крадёт и стережёт как это число и может перебить джокера†.
    }
    4. Последняя ставка берёт приз, крадёт костры с таким же стражем и стережёт всё это.
    5. Перебитые карты отдыхают раунд.
    Соберите больше всех огоньков за 9 раундов†.
chat-tails-flames-leave = Его огоньки уходят из игры.
