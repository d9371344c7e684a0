chat-leave = Встать
chat-next-game = 🔔 На следующую
chat-open-table = 📱 К столу
chat-open-in-private = 💬 В личку

## The game and its end

chat-or = или
chat-my-cards = 👁 Мои карты
chat-hash = 🔒 Честная раздача
chat-away = 🤖 Компьютер заменяет игроков: { $names }. Чтобы вернуться, нажмите «Мои карты».
chat-came-back = 👋 Снова за столом: { $names }
chat-row-left = 🚪 выход
chat-series-others = другие
chat-paused = ⏸ Игра на паузе.
chat-deserted = ⏸ За столом никого, поэтому игра ждёт вас.
chat-resume = ▶️ Продолжить
chat-game-over = { $game }: игра окончена
chat-rematch = 🔁 Реванш
chat-skip = ⏭ Сразу к результату
chat-rematch-open = 🔁 Объявлен реванш.
chat-stopped = Этот стол закрыт.
chat-closed-idle = Стол закрыт: за ним долго никто не играл.

## After a mention

chat-reminder = ваш ход.
chat-reminder-private = ⏰ Ваш ход.
chat-next-game-ping = новый стол открыт. Садитесь!
chat-last-chance = ⌛ { $names }: ещё один пропущенный ход — и ваше место займёт компьютер.
chat-my-cards-short = Мои карты
