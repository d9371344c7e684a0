app-cold-your-look = Ваш персонаж
app-cold-score =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[other] { $count } очков
    }
app-cold-order = Автовыбор
app-cold-order-text = В каждой делёжке мы будем брать за вас старшую карту, а карту распорядителя — никогда. Соперники могут это заметить и использовать.

app-cold-hint = Атака даёт карту заморозки, «Атаки нет» только пугает.
app-cold-do-target = Нажмите на игрока, чтобы прицелиться
app-cold-do-card = Выберите карту: её не увидят до поединка
app-cold-your-aim = { $card } → { $name }. Подтверждаете?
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
app-cold-your-card = У вас: { $card }
app-cold-stance-hint = Доля — только тем, кто сражается
app-cold-fight-hint = Если вас ранят, доли не будет
app-cold-forfeit-hint = Без доли, если ранят или цель сдастся
app-cold-surrender-hint = Безопасно, но без доли
app-cold-take-steward = Стать распорядителем
app-cold-steward-hint = Без очков, зато дальше делёжка начнётся с вас
app-cold-no-share-surrendered = Вы сдались, поэтому в этом раунде без доли.
app-cold-no-share-hit = Вас ранили, поэтому в этом раунде вы без доли.
app-cold-no-share-wasted = Ваша цель сдалась, поэтому в этом раунде вы без доли.
app-cold-you-are-out = Вас заморозили, вы вне игры. Оставайтесь и смотрите, кто победит.

app-cold-row = Ряд победных очков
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
app-cold-attack-hint = Цель получит карту заморозки и потеряет долю.
app-cold-blank-hint = Блеф: вреда не будет, но цель этого не знает.
app-cold-do-card-brink = Ещё одно ранение — и цель выбудет. Выберите карту
app-cold-do-stance-fatal = В этом поединке можно выбыть! Сражаетесь или сдаётесь?
app-cold-brink = На грани
app-cold-brink-text = выбудет после ещё одного ранения
app-cold-attacks-shown = открыто Атак: { $count }
app-cold-aims-at = цель: { $name }
app-cold-open-hand = осталось карт «Атака»: { $attacks }, «Атаки нет»: { $blanks }
app-cold-open-card = карта: { $card }
app-cold-fights = Сражается
app-cold-last-round = в прошлом раунде: { $what }
app-cold-recap-hit = Прошлый раунд: вас ранили, без доли
app-cold-recap-surrendered = Прошлый раунд: вы сдались, без доли
app-cold-recap-wasted = Прошлый раунд: цель сдалась, без доли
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

app-cold-goal = Задача: больше очков и не замёрзнуть
app-cold-advice-aim = Атак у вас всего три. Карту не видно, так что блеф пугает не меньше.
app-cold-advice-stance = Соперник может блефовать. Рискните, но три ранения — и вы вне игры.
app-cold-advice-sharing = Берите карту покрупнее. А распорядитель начинает следующие делёжки.
