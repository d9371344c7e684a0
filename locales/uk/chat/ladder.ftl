chat-ladder-step = 🪜 Сходинка { $step } з { $of }. Головний суперник: { $rival }
chat-ladder-won = 🪜 Сходинку { $step } з { $of } пройдено!
chat-ladder-top = 👑 Ви на вершині: усі { $of } сходинок ваші! 🎉
chat-ladder-next = ⬆️ Наступний суперник: { $rival }
chat-ladder-again = 🔁 Спробувати ще раз
chat-ladder-defend = 👑 Утримати вершину
chat-ladder-by-hand = Обрати суперників
chat-retry = ↩️ Нова спроба — поза заліком.
