app-cold-your-look = Ваш персонаж
app-cold-score =
    { $count ->
        [one] { $count } бал
        [few] { $count } бали
       *[other] { $count } балів
    }
app-cold-order = Автовибір
app-cold-order-text = У кожному поділі ми братимемо за вас найстаршу карту, а карту розпорядника — ніколи. Суперники можуть це помітити й використати.

app-cold-hint = Атака дає карту замороження, «Атаки немає» лише лякає.
app-cold-do-target = Торкніться гравця, щоб прицілитися
app-cold-do-card = Оберіть карту: її ніхто не побачить до двобою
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
app-cold-your-card = У вас: { $card }
app-cold-stance-hint = Частка — лише для тих, хто б’ється
app-cold-fight-hint = Якщо вас поранять, частки не буде
app-cold-forfeit-hint = Без частки, якщо поранять чи ціль здасться
app-cold-surrender-hint = Безпечно, але без частки
app-cold-take-steward = Стати розпорядником
app-cold-steward-hint = Без балів, зате далі поділ почнеться з вас
app-cold-no-share-surrendered = Ви здалися, тож у цьому раунді без частки.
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
app-cold-verdict-surrendered = Здається
app-cold-verdict-share = Має частку
app-cold-verdict-wasted = Ціль здалася

app-cold-call = Рукавиці геть, палички до рук! Холодні ігри відкрито!
app-cold-count-1 = Раз,
app-cold-count-2 = два,
app-cold-count-3 = три!
app-cold-title = Найвлучніший і найудачливіший новорічний персонаж
app-cold-attack-hint = Ціль дістане карту замороження і втратить частку.
app-cold-blank-hint = Блеф: шкоди не буде, але ціль цього не знає.
app-cold-do-card-brink = Ще одне поранення — і ціль вибуде. Оберіть карту
app-cold-do-stance-fatal = У цьому двобої можна вибути! Б’єтеся чи здаєтеся?
app-cold-brink = На межі
app-cold-brink-text = вибуде після ще одного поранення
app-cold-attacks-shown = відкрито Атак: { $count }
app-cold-aims-at = ціль: { $name }
app-cold-open-hand = лишилося карт «Атака»: { $attacks }, «Атаки немає»: { $blanks }
app-cold-open-card = карта: { $card }
app-cold-fights = Б’ється
app-cold-last-round = минулого раунду: { $what }
app-cold-recap-hit = Минулий раунд: вас поранено, без частки
app-cold-recap-surrendered = Минулий раунд: ви здалися, без частки
app-cold-recap-wasted = Минулий раунд: ціль здалася, без частки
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
app-cold-sharers = У поділі: { $names }
app-cold-no-sharers = Частки не має ніхто
app-cold-frozen-out = { $name } замерзає й вибуває
app-cold-took = { $name } бере { app-cold-score }
app-cold-new-steward = { $name } отримує карту розпорядника

app-cold-goal = Мета: найбільше балів і не замерзнути
app-cold-advice-aim = Атак у вас лише три. Карту не видно, тож блеф лякає не менше.
app-cold-advice-stance = Суперник може блефувати. Ризикніть, але три поранення — і ви поза грою.
app-cold-advice-sharing = Беріть найбільшу карту. А розпорядник починає наступні поділи.
