chat-leave = Встати
chat-next-game = 🔔 Наступна гра
chat-open-table = 📱 До столу
chat-open-in-private = 💬 Особисто

## The game and its end

chat-or = або
chat-my-cards = 👁 Мої карти
chat-hash = 🔒 Чесна роздача
chat-away = 🤖 Тимчасово грає комп’ютер: { $names }. Щоб повернутися, натисніть «Мої карти».
chat-came-back = 👋 Знову за столом: { $names }
chat-row-left = 🚪 вихід із гри
chat-series-others = інші
chat-paused = ⏸ Гра на паузі.
chat-deserted = ⏸ За столом нікого, тож гра чекає на вас.
chat-resume = ▶️ Продовжити
chat-game-over = { $game }: гру завершено
chat-rematch = 🔁 Реванш
chat-skip = ⏭ Одразу до результату
chat-rematch-open = 🔁 Оголошено реванш.
chat-stopped = Цей стіл закрито.
chat-closed-idle = Стіл закрито, бо за ним довго ніхто не грав.

## After a mention

chat-reminder = ваш хід.
chat-reminder-private = ⏰ Ваш хід.
chat-next-game-ping = новий стіл відкрито. Сідайте!
chat-last-chance = ⌛ { $names }: ще один пропущений хід — і ваше місце займе комп’ютер.
chat-my-cards-short = Мої карти
