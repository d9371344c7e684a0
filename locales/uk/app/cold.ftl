app-cold-your-look = Ваш персонаж
app-cold-score =
    { $count ->
        [one] { $count } бал
        [few] { $count } бали
       *[other] { $count } балів
    }
app-cold-order = Завжди брати найбільшу
app-cold-order-text = У кожному поділі ми братимемо за вас найбільшу карту, а карту розпорядника — ніколи. Суперники можуть це помітити й використати.

app-cold-do-target = Торкніться гравця, щоб прицілитися
app-cold-do-card = Оберіть карту: «Атака» морозить, «Атаки немає» лише лякає
app-cold-your-aim = { $card } → { $name }. Підтверджуєте?
app-cold-do-stance =
    { $count ->
        [0] Ніхто не цілиться у вас. Б’єтеся чи здаєтеся?
        [one] На вас наведено { $count } паличку. Б’єтеся чи здаєтеся?
        [few] На вас наведено { $count } палички. Б’єтеся чи здаєтеся?
       *[other] На вас наведено { $count } паличок. Б’єтеся чи здаєтеся?
    }
app-cold-do-take = Ваш хід: візьміть карту з ряду
app-cold-do-take-all = Візьміть карту. Ділимо по колу, доки є карти
app-cold-cards-left = на руці: { $count }
app-cold-your-card = Ваша карта: «{ $card }»
app-cold-fight-hint = Якщо вас поранять, частки не буде. Підтверджуєте?
app-cold-forfeit-hint = Частки не буде, якщо вас поранять або ціль здасться
app-cold-surrender-hint = Вас не поранять, але й частки не буде. Підтверджуєте?
app-cold-take-steward = Стати розпорядником
app-cold-steward-hint = Без балів, зате далі поділ починаєте ви
app-cold-no-share-surrendered = Ви здалися, тож у цьому раунді ви без частки.
app-cold-no-share-hit = Вас поранено, тож у цьому раунді ви без частки.
app-cold-no-share-wasted = Ваша ціль здалася, тож у цьому раунді ви без частки.
app-cold-you-are-out = Вас заморожено, ви поза грою. Залишайтеся й дивіться, хто переможе.

app-cold-row = Ряд переможних балів
app-cold-freezes =
    { $count ->
        [one] { $count } карта замороження
        [few] { $count } карти замороження
       *[other] { $count } карт замороження
    }
app-cold-out = Поза грою
app-cold-your-target = Ваша ціль
app-cold-aims-at-you = Цілиться у вас!
app-cold-verdict-hit = Поранення!
app-cold-verdict-surrendered = Здаюся!
app-cold-verdict-share = Має частку
app-cold-verdict-wasted = Ціль здалася

app-cold-call = Рукавиці геть, палички до рук! Холодні ігри відкрито!
app-cold-count-1 = Раз,
app-cold-count-2 = два,
app-cold-count-3 = три!
app-cold-title = Найвлучніший і найудачливіший новорічний персонаж
app-cold-do-card-brink = Ще одне поранення — і ціль вибуде. Оберіть карту
app-cold-do-stance-fatal = У цьому двобої можна вибути! Б’єтеся чи здаєтеся?
app-cold-brink-text = вибуде після ще одного поранення
app-cold-attacks-shown = відкрито «Атак»: { $count } з 3
app-cold-aims-at = ціль: { $name }
app-cold-open-hand = лишилося карт «Атака»: { $attacks }, «Атаки немає»: { $blanks }
app-cold-open-card = карта: «{ $card }»
app-cold-fights = Б’ється
app-cold-last-round = минулого раунду: { $what }
app-cold-why-not-yet = Ці карти ділять після двобою.
app-cold-why-wait = Ви маєте частку. Дочекайтеся свого ходу.
app-cold-why-had-turn = Свою частку ви вже взяли.

app-cold-wands-shown = Раз, два, три — палички наведено
app-cold-duel = Двобій раунду { $round }
app-cold-surrender =
    { $count ->
        [one] { $names } здається
       *[other] Здаються: { $names }
    }
app-cold-shot = { $name } → { $target }: { $card }
app-cold-sharers = Частку мають: { $names }
app-cold-no-sharers = Частки не має ніхто
app-cold-frozen-out = { $name } замерзає й вибуває
app-cold-took = { $name } бере { app-cold-score }
app-cold-new-steward = { $name } отримує карту розпорядника

app-cold-goal = Наберіть найбільше балів і не замерзніть
app-cold-advice-aim = Торкніться суперника, щоб прицілитися. Атак лише три, але блеф лякає не менше.
app-cold-advice-stance = Ви під прицілом, але це може бути блеф. Б’єтеся за частку чи здаєтеся без ризику?
app-cold-advice-sharing = Візьміть карту з ряду або станьте розпорядником, щоб далі обирати раніше за всіх.
app-cold-do-take-again = Візьміть ще карту або доручіть нам завжди брати найбільшу
app-cold-threat = { $name } цілиться у вас; { app-cold-attacks-shown }
app-cold-wasted = { $name } → { $target }: ціль здалася, тож карту не відкрито
