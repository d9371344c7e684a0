## A running game: its ⋯, the private panel, and latecomers

chat-more = ⋯ Ещё
chat-menu-close = ✖ Скрыть
chat-menu-back = ↩️ Назад
chat-refresh = Обновить
chat-say = 💬 Сказать фразу
chat-hint-key = 💡 Подсказка
chat-pause = ⏸ Пауза
chat-leave-game = 🚪 Выйти из игры
chat-vote-to-stop = 🛑 Голосовать за остановку
chat-take-seat = 🪑 Сесть
chat-choose-seat = 🪑 Выбрать место
chat-seat-of = 🪑 Заменить: { $name }
chat-took-over = 🪑 Вместо компьютера: { $names }
chat-waiting-for-next = 🔔 На следующую игру: { $names }
chat-ahead-shared = Спасовать можно и заранее.
chat-ahead = Ход можно выбрать заранее.
chat-panel-title = Ваши карты в раунде { $round }
chat-fast = ⚡ Быстрая игра
