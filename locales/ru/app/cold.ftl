app-cold-your-look = Ваш персонаж
app-cold-score =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[other] { $count } очков
    }
app-cold-order = Всегда брать старшую
app-cold-order-text = В каждой делёжке мы будем брать за вас старшую карту, а карту распорядителя — никогда. Соперники могут это заметить и использовать.

app-cold-do-target = Нажмите на игрока, чтобы прицелиться
app-cold-do-card = Выберите карту: «Атака» морозит, «Атаки нет» только пугает
app-cold-your-aim = «{ $card }» → { $name }. Подтверждаете?
app-cold-do-stance =
    { $count ->
        [0] В вас никто не целится. Сражаетесь или сдаётесь?
        [one] На вас наведена { $count } палочка. Сражаетесь или сдаётесь?
        [few] На вас наведены { $count } палочки. Сражаетесь или сдаётесь?
       *[other] На вас наведено { $count } палочек. Сражаетесь или сдаётесь?
    }
app-cold-do-take = Ваш ход: возьмите карту из ряда
app-cold-do-take-all = Возьмите карту. Делим по кругу, пока есть карты
app-cold-cards-left = на руке: { $count }
app-cold-your-card = Ваша карта: «{ $card }»
app-cold-fight-hint = Если вас ранят, доли не будет. Подтверждаете?
app-cold-forfeit-hint = Доли не будет, если вас ранят или цель сдастся
app-cold-surrender-hint = Вас не ранят, но и доли не будет. Подтверждаете?
app-cold-take-steward = Стать распорядителем
app-cold-steward-hint = Очков не даёт, зато делёжку начинаете вы
app-cold-no-share-surrendered = Вы сдались, поэтому в этом раунде вы без доли.
app-cold-no-share-hit = Вас ранили, поэтому в этом раунде вы без доли.
app-cold-no-share-wasted = Ваша цель сдалась, поэтому в этом раунде вы без доли.
app-cold-you-are-out = Вы замёрзли и выбыли. Останьтесь и посмотрите, кто победит.

app-cold-row = Ряд карт с очками
app-cold-freezes =
    { $count ->
        [one] { $count } карта заморозки
        [few] { $count } карты заморозки
       *[other] { $count } карт заморозки
    }
app-cold-out = Вне игры
app-cold-your-target = Ваша цель
app-cold-aims-at-you = Целится в вас!
app-cold-verdict-hit = Ранение!
app-cold-verdict-surrendered = Сдаётся
app-cold-verdict-share = В доле
app-cold-verdict-wasted = Цель сдалась

app-cold-call = Варежки долой, палочки в руки! Холодные игры открыты!
app-cold-count-1 = Раз,
app-cold-count-2 = два,
app-cold-count-3 = три!
app-cold-title = Самый меткий и удачливый новогодний персонаж
app-cold-do-card-brink = Ещё одно ранение — и цель выбудет. Выберите карту
app-cold-do-stance-fatal = В этом поединке можно выбыть! Сражаетесь или сдаётесь?
app-cold-brink-text = выбудет при следующем ранении
app-cold-attacks-shown = открыто «Атак»: { $count } из 3
app-cold-aims-at = цель: { $name }
app-cold-open-hand = осталось карт «Атака»: { $attacks }, «Атаки нет»: { $blanks }
app-cold-open-card = карта: «{ $card }»
app-cold-fights = Сражается
app-cold-last-round = в прошлом раунде: { $what }
app-cold-why-not-yet = Эти карты делят после поединка.
app-cold-why-wait = Вы в доле. Дождитесь своего хода.
app-cold-why-had-turn = Свою долю вы уже взяли.

app-cold-wands-shown = Раз, два, три — палочки наведены
app-cold-duel = Поединок раунда { $round }
app-cold-surrender =
    { $count ->
        [one] { $names } сдаётся
       *[other] Сдаются: { $names }
    }
app-cold-shot = { $name } → { $target }: { $card }
app-cold-sharers = В делёжке: { $names }
app-cold-no-sharers = Доли нет ни у кого
app-cold-frozen-out = { $name } замерзает и выбывает
app-cold-took = { $name } берёт { app-cold-score }
app-cold-new-steward = { $name } получает карту распорядителя

app-cold-goal = Наберите больше всех очков и не замёрзните
app-cold-advice-aim = Нажмите на соперника, чтобы прицелиться. «Атак» всего три, но блеф пугает не меньше.
app-cold-advice-stance = В вас целятся, но это может быть блеф. Сразитесь за долю или сдадитесь без риска?
app-cold-advice-sharing = Возьмите карту из ряда или станьте распорядителем, чтобы дальше выбирать раньше всех.
app-cold-do-take-again = Возьмите ещё карту или поручите нам всегда брать старшую
app-cold-threat = { $name } целится в вас; { app-cold-attacks-shown }
app-cold-wasted = { $name } → { $target }: цель сдалась, поэтому карта не открыта
