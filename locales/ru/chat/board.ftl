## The lobby

chat-host = { $name } (ведёт стол)
chat-empty-table = За столом пока никого.
chat-pace = { $pace } на ход
chat-players-needed =
    { $count ->
        [one] Нужен ещё { $count } игрок.
        [few] Нужно ещё { $count } игрока.
       *[other] Нужно ещё { $count } игроков.
    }
chat-public-waiting =
    { $count ->
        [one] Ждёт { $count } игрок.
        [few] Ждут { $count } игрока.
       *[other] Ждут { $count } игроков.
    } Свободные места займёт компьютер.
chat-join = Сесть
chat-leave = Встать
chat-add-computer = + Компьютер
chat-start = ▶️ Начать
chat-start-with-computers = ▶️ Начать с компьютером
chat-options = ⚙️ Опции
chat-options-done = ↩️ Готово
chat-invite = Позвать
chat-copy = Копировать
chat-qr = QR-код
chat-qr-caption = Наведите камеру на код, чтобы сесть за стол.
chat-next-game = 🔔 Следующая игра
chat-open-table = 📱 К столу
chat-open-table-short = 📱 Стол
chat-open-in-private = 💬 В личку

## The game and its end

chat-or = или
chat-my-cards = 👁 Мои карты
chat-timed-out = ⌛ Время вышло: { $names }
chat-away = 🤖 Временно играет компьютер: { $names }. Чтобы вернуться, нажмите «Мои карты».
chat-came-back = 👋 Снова за столом: { $names }
chat-row-left = 🚪 не до конца
chat-series-others = другие
chat-paused = ⏸ Игра на паузе.
chat-deserted = ⏸ За столом никого, поэтому игра ждёт вас.
chat-resume = ▶️ Продолжить
chat-game-over = { $game }: игра окончена
chat-rematch = 🔁 Реванш
chat-rematch-club = ⭐ Реванш по клубным правилам
chat-club-offer = Последний раунд перевернул всю игру. По клубным правилам важен каждый.
chat-skip = ⏭ Сразу к результату
chat-rematch-open = 🔁 Объявлен реванш.
chat-stopped = Этот стол закрыт.
chat-closed-idle = Стол закрыт: за ним долго никто не играл.

## After a mention

chat-reminder = ваш ход.
chat-reminder-private = ⏰ Ваш ход.
chat-next-game-ping = новый стол открыт. Садитесь!
