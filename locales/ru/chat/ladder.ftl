chat-ladder-step = 🪜 Ступень { $step } из { $of }. Главный соперник: { $rival }
chat-ladder-won = 🪜 Ступень { $step } из { $of } пройдена!
chat-ladder-top = 👑 Вы на вершине: все { $of } ступеней ваши! 🎉
chat-ladder-next = ⬆️ Следующий соперник: { $rival }
chat-ladder-again = 🔁 Попробовать ещё раз
chat-ladder-defend = 👑 Удержать вершину
chat-ladder-by-hand = Выбрать соперников
chat-retry = ↩️ Повторная попытка: в статистику не идёт.
