## The board

chat-cold-look = 🎭 Персонаж
chat-cold-heading = Раунд { $round } из { $rounds } · на кону { $row }
chat-cold-goal = Наберите больше всех очков. Три 🧊 — и вы вне игры
chat-cold-aim-prompt = Тайно выберите карту и цель
chat-cold-stance-prompt = { $name } считает: раз, два, три! Сражаетесь или сдаётесь?
chat-cold-sharing-prompt = Делёжка: выбирает { $name }
chat-cold-out = 🧊 вне игры
chat-cold-points = { $points } очков
chat-cold-freezes =
    { $count ->
        [one] { $count } карта заморозки
       *[other] { $count } карты заморозки
    }
chat-cold-attack-at = Атака: { $name }
chat-cold-blank-at = Блеф: { $name }
chat-cold-under = под прицелом ×{ $count }
chat-cold-at-risk = ⚠️ Могут выбыть: { $names }.
chat-cold-gives-up = сдаётся
chat-cold-wasted = цель сдалась
chat-cold-shares = в доле
chat-cold-hit = ранение
chat-cold-last-round = Раунд { $round }: { $story }
chat-cold-no-hits = без ранений.
chat-cold-attacks = атаки { $attacks }.
chat-cold-surrendered = Сдались: { $names }.
chat-cold-shared = Взято: { $shares }.
chat-cold-new-steward = 👑 Распорядитель: { $name }.
chat-cold-advice-aim = «Атака» замораживает, а блеф («Атаки нет») только пугает. На всю игру у вас 3 «Атаки».
chat-cold-advice-stance = Сдаться безопасно, но очков не будет. Сражаясь за очки, вы рискуете замёрзнуть.
chat-cold-advice-sharing = Возьмите очки или станьте распорядителем: в следующих раундах он выбирает первым.
chat-cold-take = Взять { $points }
chat-cold-take-steward = 👑 Стать распорядителем
chat-cold-order = ⏩ Автовыбор
chat-cold-winners =
    { $count ->
        [0] Все вне игры, поэтому победителя нет.
        [one] Самый меткий и удачливый новогодний персонаж — { $names }!
       *[other] Самые меткие и удачливые новогодние персонажи — { $names }!
    }

## Private answers

chat-cold-rules-short = Цельтесь в соперника: атака или блеф. Затем сражайтесь или сдавайтесь. Кто сражался и не ранен, делит очки. С тремя картами заморозки выбывают. Наберите больше всех за 8 раундов. Подробнее: /rules
chat-cold-laid = Цель — { $name }, карта — «{ $card }».
chat-cold-cards-left = На руке: «Атака» ×{ $attacks }, «Атаки нет» ×{ $blanks }.
chat-cold-aimed-at =
    { $count ->
        [0] В вас никто не целится.
        [one] На вас наведена { $count } палочка.
        [few] На вас наведены { $count } палочки.
       *[other] На вас наведено { $count } палочек.
    }
chat-cold-danger =
    { $count ->
        [one] Ещё { $count } ранение — и вы вне игры.
       *[other] Ещё { $count } ранения — и вы вне игры.
    }
chat-cold-surrender-sure = В вас никто не целится, а сдавшись, вы потеряете долю. Если уверены, нажмите ещё раз.
chat-cold-chose-fight = Вы участвуете в поединке.
chat-cold-chose-surrender = Вы сдаётесь.
chat-cold-chose-steward = Вы — Главный распорядитель: следующая делёжка начнётся с вас.
chat-cold-took = Вы берёте { $points } очков.
chat-cold-you-are-out = Вы вне игры.
chat-cold-order-on = Автовыбор: в каждой делёжке буду брать за вас старшую карту. Соперники могут это заметить. Нажмите ещё раз, чтобы выключить.

## /rules, above the folded full text

chat-cold-rules-brief =
    1. Цельтесь в соперника закрытой картой. У вас 3 карты «Атака» и 5 карт «Атаки нет»†.
    2. Увидев все палочки, сражайтесь или сдавайтесь.
    3. «Атака» даёт цели карту заморозки. Три такие карты — и вы вне игры†.
    4. Участники поединка { $sharing ->
       *[once] берут по одной карте с очками
        [all] делят весь ряд†
    }, кроме раненых{ $forfeit ->
       *[true] { " " }и тех, чья цель сдалась
        [false] †
    }.
    Чтобы победить, уцелейте и наберите больше всех очков за 8 раундов.
chat-cold-aimed-in-vain = Зря целились: { $names }.
