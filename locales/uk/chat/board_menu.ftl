## A running game: its ⋯, the private panel, and latecomers

chat-more = ⋯ Ще
chat-menu-close = ✖ Сховати
chat-menu-back = ↩️ Назад
chat-refresh = 🔄 Оновити
chat-say = 💬 Сказати фразу
chat-hint-key = 💡 Підказка
chat-pause = ⏸ Пауза
chat-leave-game = 🚪 Вийти з гри
chat-vote-to-stop = 🛑 Голосувати за зупинку
chat-take-seat = 🪑 Сісти
chat-choose-seat = 🪑 Обрати місце
chat-seat-of = 🪑 Замінити: { $name }
chat-took-over = 🪑 Замість комп’ютера: { $names }
chat-waiting-for-next = 🔔 На наступну гру: { $names }
chat-ahead-shared = Спасувати можна й наперед.
chat-ahead = Хід можна обрати наперед.
chat-panel-title = Ваші карти в раунді { $round }
chat-fast = ⚡ Швидка гра
